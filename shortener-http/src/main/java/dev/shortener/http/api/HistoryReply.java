package dev.shortener.http.api;

import dev.shortener.link.Change;
import dev.shortener.link.FieldType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link's last changes, oldest first. */
record HistoryReply(List<ChangeReply> changes) {
    /**
     * The values have the JSON type that the field has in a link, and are null, false or empty where it was not set.
     *
     * @param partial True where rules or a split were too long to keep whole, so that from and to have only a part,
     *     starting with the first item that changed. Otherwise left out.
     */
    record ChangeReply(
            Instant at,
            String by,
            String field,
            @Nullable Object from,
            @Nullable Object to,
            @OmittedIfNull @Nullable Boolean partial) {}

    static HistoryReply of(List<Change> changes) {
        return new HistoryReply(changes.stream()
                .map(change -> new ChangeReply(
                        change.at(),
                        change.by(),
                        ApiField.of(change.field()).name(),
                        value(change.field().type(), change.from()),
                        value(change.field().type(), change.to()),
                        change.isPartial() ? true : null))
                .toList());
    }

    private static @Nullable Object value(FieldType type, @Nullable String text) {
        // A history holds a time as the ISO 8601 text that the reply needs, so it is not parsed.
        return JsonValues.write(type, text == null || type == FieldType.TIME ? text : type.parse(text));
    }
}
