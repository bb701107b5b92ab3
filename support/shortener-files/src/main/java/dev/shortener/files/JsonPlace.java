package dev.shortener.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.LinkField;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value inside a link's field, read strictly. Null counts as absent.
 *
 * @param path what a refusal starts with, such as {@code rules[2].when}
 */
record JsonPlace(LinkField field, String path, JsonNode value) {
    private static final int MAX_QUOTED_NAME = 64;

    JsonPlace part(String name) {
        return new JsonPlace(field, path + "." + (name.length() <= MAX_QUOTED_NAME ? name : "…"), value.path(name));
    }

    boolean isGiven() {
        return !value.isMissingNode() && !value.isNull();
    }

    /** Refuses anything but an object whose fields are among these. */
    void requireOnly(List<String> known) {
        require(value.isObject(), "an object with " + String.join(", ", known));
        value.forEachEntry((name, unused) -> {
            if (!known.contains(name)) {
                throw part(name).refusal("Unknown field. The fields here are " + String.join(", ", known) + ".");
            }
        });
    }

    List<JsonPlace> items(String expected) {
        require(value.isArray(), expected);
        return IntStream.range(0, value.size())
                .mapToObj(i -> new JsonPlace(field, path + "[" + i + "]", value.get(i)))
                .toList();
    }

    String text() {
        require(value.isTextual(), "a string");
        return value.textValue();
    }

    @Nullable
    String textOrNull() {
        return isGiven() ? text() : null;
    }

    /** An object of strings and nulls; empty if it is absent. */
    Map<String, @Nullable String> textsByName() {
        require(!isGiven() || value.isObject(), "an object with a string, or null for any value, under each name");
        Map<String, @Nullable String> texts = new HashMap<>();
        value.forEachEntry((name, unused) -> texts.put(name, part(name).textOrNull()));
        return texts;
    }

    /** A number beyond an {@code int} gives the largest one, which the check of its range then refuses. */
    int wholeNumber() {
        require(value.canConvertToExactIntegral(), "a whole number");
        return value.canConvertToInt() ? value.intValue() : Integer.MAX_VALUE;
    }

    @Nullable
    Instant timeOrNull() {
        try {
            return isGiven() ? OffsetDateTime.parse(text().strip()).toInstant() : null;
        } catch (DateTimeParseException e) {
            throw refusal("This takes an ISO 8601 time with its offset, such as 2030-01-31T18:00:00Z.");
        }
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw refusal((isGiven() ? "This takes " : "This is required, and takes ") + expected + ".");
        }
    }

    private ShortenerException refusal(String detail) {
        return new ShortenerException(Problem.INVALID_REQUEST, path + ": " + detail, field);
    }
}
