package dev.shortener.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.store.Counts;
import dev.shortener.store.Row;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Typed access to the fields of one line of a backup. The error for a field of the wrong type names the field, but
 * never quotes its value, which may be a secret.
 */
record BackupLine(JsonNode json) {
    /** The entry's kind, or an empty string if the line names none. */
    String kind() {
        return json.path("entry").asText();
    }

    String text(String name) {
        return text(json.path(name), name);
    }

    @Nullable
    String optionalText(String name) {
        return json.hasNonNull(name) ? text(name) : null;
    }

    Code code() {
        Code code = new Code(text("code"));
        try {
            return code.on(optionalText("domain"));
        } catch (ShortenerException e) {
            throw damaged("domain");
        }
    }

    long number(String name) {
        return json.has(name) ? number(json.path(name), name) : 0;
    }

    boolean flag(String name) {
        require(!json.has(name) || json.path(name).isBoolean(), name);
        return json.path(name).booleanValue();
    }

    Instant time(String name) {
        try {
            return Instant.parse(text(name)).truncatedTo(ChronoUnit.MICROS);
        } catch (DateTimeException e) {
            throw damaged(name);
        }
    }

    @Nullable
    Instant optionalTime(String name) {
        return json.hasNonNull(name) ? time(name) : null;
    }

    ZoneId zone(String name) {
        try {
            return ZoneId.of(text(name));
        } catch (DateTimeException e) {
            throw damaged(name);
        }
    }

    Map<String, String> attributes() {
        Map<String, String> attributes = new HashMap<>();
        for (Map.Entry<String, JsonNode> each : object(json, "attributes").properties()) {
            attributes.put(each.getKey(), text(each.getValue(), "attributes"));
        }
        return attributes;
    }

    Counts counts() {
        JsonNode counts = object(json, "counts");
        counts.properties().forEach(each -> require(BackupFormat.DIMENSIONS.containsValue(each.getKey()), "counts"));
        Map<Row, Long> rows = new HashMap<>();
        BackupFormat.DIMENSIONS.forEach((dimension, name) -> {
            for (Map.Entry<String, JsonNode> row : object(counts, name).properties()) {
                rows.put(new Row(dimension, row.getKey()), number(row.getValue(), name));
            }
        });
        return new Counts(number("visitors"), number("uniqueVisitors"), rows);
    }

    private static JsonNode object(JsonNode parent, String name) {
        require(!parent.has(name) || parent.path(name).isObject(), name);
        return parent.path(name);
    }

    static String text(JsonNode value, String name) {
        require(value.isTextual(), name);
        return value.textValue();
    }

    static long number(JsonNode value, String name) {
        require(value.canConvertToExactIntegral() && value.canConvertToLong(), name);
        return value.longValue();
    }

    static void require(boolean holds, String name) {
        if (!holds) {
            throw damaged(name);
        }
    }

    static ShortenerException damaged(String name) {
        return ImportErrors.invalid("The field '" + name + "' of the backup's entry is missing or damaged.");
    }
}
