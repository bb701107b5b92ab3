package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** How a form shows and reads a value of each {@link FieldType}. */
final class FormValues {
    /** What a browser sends for a ticked checkbox. */
    static final String TICKED = "on";

    private FormValues() {}

    /** The {@code type} attribute of the field's input, or {@code select} for a list of choices. */
    static String inputType(FieldType type) {
        return switch (type) {
            case TEXT, TAGS -> "text";
            case TIME -> "datetime-local";
            case NUMBER -> "number";
            case PASSWORD -> "password";
            case REDIRECT -> "select";
            case FLAG -> "checkbox";
            case RULES, SPLIT -> "hidden";
        };
    }

    /** The text that the field's input starts with. A password is never shown. */
    static String write(FormField line, LinkValues values, Formats formats) {
        Object value = values.get(line.field());
        if (value == null) {
            return "";
        }
        return switch (line.type()) {
            // A browser drops line breaks from a text input, so the value would come back looking edited.
            case TEXT -> ((String) value).replaceAll("[\r\n]+", " ");
            case TAGS -> TagField.write(values.tags());
            case TIME -> formats.input((Instant) value);
            case NUMBER, REDIRECT -> value.toString();
            case PASSWORD -> "";
            case FLAG -> TICKED;
            case RULES, SPLIT -> line.type().format(value);
        };
    }

    /** The Java value of what was sent for the field. Null, like an empty value, clears the field. */
    static @Nullable Object read(FormField line, Form form, ZoneId zone) {
        String text = form.get(line.name());
        return switch (line.type()) {
            case TEXT, PASSWORD -> text;
            case TAGS -> TagField.read(text);
            case TIME -> text.isBlank() ? null : time(text.strip(), zone);
            case NUMBER -> text.isBlank() ? null : number(text.strip());
            case REDIRECT -> text.isEmpty() ? null : form.choice(line.name(), RedirectKind.class);
            case FLAG -> !text.isEmpty();
            case RULES, SPLIT -> line.type().parse(text);
        };
    }

    private static Long number(String text) {
        try {
            return Long.valueOf(text);
        } catch (NumberFormatException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Write a whole number, or leave this empty.");
        }
    }

    static Instant time(String text, ZoneId zone) {
        try {
            return Instant.ofEpochMilli(
                    LocalDateTime.parse(text).atZone(zone).toInstant().toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            throw new ShortenerException(Problem.INVALID_EXPIRY, "Write a time as 2026-12-31T18:00.");
        }
    }
}
