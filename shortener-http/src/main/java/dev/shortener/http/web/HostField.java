package dev.shortener.http.web;

import dev.shortener.Moderation;
import dev.shortener.ShortenerException;
import java.util.List;

/** The field in which an admin names a host to block. */
final class HostField {
    static final String NAME = "host";

    private HostField() {}

    /** Blocks the form's host. A refusal that is about what was typed is shown at the field. */
    static void block(Form form, Moderation moderation) {
        try {
            moderation.block(form.get(NAME));
        } catch (ShortenerException e) {
            PlacedRefusal.of(e).showAt(List.of(NAME), form);
            throw e;
        }
    }
}
