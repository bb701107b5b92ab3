package dev.shortener.http.api;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.files.RoutingJson;
import dev.shortener.http.request.BodyFields;
import dev.shortener.link.FieldType;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the API reads and writes a value of each {@link FieldType}. */
final class JsonValues {
    private JsonValues() {}

    /** The Java value of the body's field with this name, or null where the request clears it. */
    static @Nullable Object read(FieldType type, BodyFields body, String name) {
        return switch (type) {
            case TEXT, PASSWORD -> body.text(name);
            case TAGS -> body.texts(name);
            case TIME -> time(body, name);
            case NUMBER -> body.number(name);
            case REDIRECT -> redirect(body, name);
            case FLAG -> body.flag(name);
            case RULES -> body.jsonList(name).map(RoutingJson::readRules).orElse(null);
            case SPLIT -> body.jsonList(name).map(RoutingJson::readSplit).orElse(null);
        };
    }

    /** What Jackson is to write for a field's Java value, which is null where the field is not set. */
    static @Nullable Object write(FieldType type, @Nullable Object value) {
        return switch (type) {
            case TEXT, PASSWORD, TIME, NUMBER -> value;
            case TAGS -> value == null ? List.of() : value;
            case REDIRECT -> value == null ? null : ((RedirectKind) value).status();
            case FLAG -> value != null;
            case RULES -> new RawValue(RoutingJson.writeRules(items(value, Rule.class)));
            case SPLIT -> new RawValue(RoutingJson.writeSplit(items(value, Variant.class)));
        };
    }

    static @Nullable Instant time(BodyFields body, String name) {
        String text = body.text(name);
        try {
            return text == null || text.isBlank()
                    ? null
                    : OffsetDateTime.parse(text.strip()).toInstant();
        } catch (DateTimeParseException e) {
            throw new ShortenerException(
                    Problem.INVALID_EXPIRY,
                    "'" + name
                            + "' is an ISO 8601 time with its offset, such as 2030-01-31T18:00:00Z or 2030-01-31T19:00+01:00.");
        }
    }

    private static <T> List<T> items(@Nullable Object list, Class<T> type) {
        return list == null
                ? List.of()
                : ((List<?>) list).stream().map(type::cast).toList();
    }

    private static @Nullable RedirectKind redirect(BodyFields body, String name) {
        Long status = body.number(name);
        return status == null
                ? null
                : RedirectKind.ofStatus(status.toString()).orElseThrow(() -> body.wrong(name, RedirectKind.STATUSES));
    }
}
