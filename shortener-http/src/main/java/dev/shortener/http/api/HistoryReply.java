package dev.shortener.http.api;

import dev.shortener.link.Change;
import dev.shortener.link.FieldType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link's last changes, oldest first. */
record HistoryReply(List<ChangeReply> changes) {
    /** The values have the JSON type that the field has in a link, and are null where it was not set. */
    record ChangeReply(
            Instant at,
            String by,
            String field,
            @Nullable Object from,
            @Nullable Object to) {}

    static HistoryReply of(List<Change> changes) {
        return new HistoryReply(changes.stream()
                .map(change -> new ChangeReply(
                        change.at(),
                        change.by(),
                        ApiField.of(change.field()).name(),
                        value(change.field().type(), change.from()),
                        value(change.field().type(), change.to())))
                .toList());
    }

    private static @Nullable Object value(FieldType type, @Nullable String text) {
        // A history holds a time as the ISO 8601 text that the reply needs, so it is not parsed.
        return JsonValues.write(type, text == null || type == FieldType.TIME ? text : type.parse(text));
    }
}
