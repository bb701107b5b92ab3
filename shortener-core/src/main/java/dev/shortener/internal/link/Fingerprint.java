package dev.shortener.internal.link;

import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import java.util.Map;
import java.util.stream.Collectors;

/** One text for one set of fields. Derived codes and idempotency keys depend on it, so it is the same in every release. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Takes the fields' text forms. An empty one counts as absent, and any password as any other. */
    public static String of(Map<LinkField, String> text) {
        return text.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> part(entry.getKey(), entry.getValue()))
                .sorted()
                .collect(Collectors.joining());
    }

    private static String part(LinkField field, String text) {
        String shown = field.type() == FieldType.PASSWORD ? FieldType.PASSWORD_SET : text;
        return field.name() + "=" + shown.length() + ":" + shown;
    }
}
