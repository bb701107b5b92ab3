package dev.shortener.link;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a {@link LinkField}'s value is in Java, and its text form, in which {@link Change} gives it and a store keeps it.
 * Later releases may add constants.
 */
public enum FieldType {
    /** A {@link String}. */
    TEXT(String.class),
    /** A {@link List} of strings, written with {@link LinkField#TAG_SEPARATOR} between them. */
    TAGS(List.class),
    /** An {@link Instant}, written as in ISO 8601. */
    TIME(Instant.class),
    /** A {@link Long}. */
    NUMBER(Long.class),
    /** A {@link String} that can be set, and is only ever read back as {@link #PASSWORD_SET}. */
    PASSWORD(String.class),
    /** A {@link RedirectKind}, written by its name. */
    REDIRECT(RedirectKind.class),
    /** {@link Boolean#TRUE}. A flag that is off has no value. */
    FLAG(Boolean.class);

    /** What is shown in place of a password. */
    public static final String PASSWORD_SET = "set";

    private final Class<?> valueClass;

    FieldType(Class<?> valueClass) {
        this.valueClass = valueClass;
    }

    /** The value that {@link #format} wrote as this text. Any other text may fail with an unchecked exception. */
    public Object parse(String text) {
        return switch (this) {
            case TEXT, PASSWORD -> text;
            case TAGS -> List.of(text.split(LinkField.TAG_SEPARATOR, -1));
            case TIME -> Instant.parse(text);
            case NUMBER -> Long.valueOf(text);
            case REDIRECT -> RedirectKind.valueOf(text);
            case FLAG -> true;
        };
    }

    /** The value's text form. */
    public String format(Object value) {
        return value instanceof List<?> tags
                ? tags.stream().map(String.class::cast).collect(Collectors.joining(LinkField.TAG_SEPARATOR))
                : value.toString();
    }

    void requireInstance(LinkField field, Object value) {
        if (!valueClass.isInstance(value)
                || (value instanceof List<?> items && !items.stream().allMatch(String.class::isInstance))) {
            throw new IllegalArgumentException(field + " takes a value of the type " + this);
        }
    }
}
