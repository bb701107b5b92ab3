package dev.shortener.http.api;

import dev.shortener.link.Change;
import dev.shortener.link.LinkField;
import dev.shortener.link.RedirectKind;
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
                        LinkFields.nameOf(change.field()),
                        value(change.field(), change.from()),
                        value(change.field(), change.to())))
                .toList());
    }

    private static @Nullable Object value(LinkField field, @Nullable String text) {
        return switch (field) {
            case FORWARD_QUERY, KEEP_STATS -> text != null;
            case TAGS -> text == null ? List.of() : List.of(text.split(LinkField.TAG_SEPARATOR, -1));
            case MAX_VISITS -> text == null ? null : Long.valueOf(text);
            case REDIRECT -> text == null ? null : RedirectKind.valueOf(text).status();
            case TARGET, TITLE, EXPIRE, STARTS_AT, PASSWORD -> text;
        };
    }
}
