package dev.shortener.http.api;

import dev.shortener.Keys;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.http.request.BodyFields;
import dev.shortener.link.BulkEdit;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Reads the change that a request asks for in many links. */
final class BulkEditBody {
    private BulkEditBody() {}

    /** The keys are the caller's view of them, so only an admin learns whether a creator exists. */
    static BulkEdit read(BodyFields body, Keys keys) {
        BulkEdit adding = withTags(body, "addTags", BulkEdit.none()::addTags);
        BulkEdit edit = withTags(body, "removeTags", adding::removeTags);
        Boolean disabled = body.optionalFlag("disabled");
        if (disabled != null) {
            edit = edit.disabled(disabled);
        }
        String creator = body.text("creator");
        if (creator == null) {
            return edit;
        }
        if (keys.list().stream().noneMatch(key -> key.id().equals(creator)) && !creator.equals(Caller.ADMIN.id())) {
            throw body.wrong("creator", "the id of a key that exists, or admin");
        }
        return edit.creator(creator);
    }

    private static BulkEdit withTags(BodyFields body, String name, Function<List<String>, BulkEdit> with) {
        List<String> tags = Objects.requireNonNullElse(body.texts(name), List.of());
        try {
            return with.apply(tags);
        } catch (ShortenerException e) {
            throw BodyFields.invalid(name + ": " + e.getMessage());
        }
    }
}
