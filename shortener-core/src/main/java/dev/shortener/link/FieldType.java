package dev.shortener.link;

import dev.shortener.internal.routing.RoutingText;
import java.time.Instant;
import java.util.List;

/**
 * What a {@link LinkField}'s value is in Java, and its text form, in which {@link Change} gives it and a store keeps it.
 * Later releases may add constants.
 */
public enum FieldType {
    /** A {@link String}. */
    TEXT(String.class),
    /** A {@link List} of strings, written with {@link LinkField#TAG_SEPARATOR} between them. */
    TAGS(List.class, String.class),
    /** An {@link Instant}, written as in ISO 8601. */
    TIME(Instant.class),
    /** A {@link Long}. */
    NUMBER(Long.class),
    /** A {@link String} that can be set, and is only ever read back as {@link #PASSWORD_SET}. */
    PASSWORD(String.class),
    /** A {@link RedirectKind}, written by its name. */
    REDIRECT(RedirectKind.class),
    /** {@link Boolean#TRUE}. A flag that is off has no value. */
    FLAG(Boolean.class),
    /** A {@link List} of {@link Rule}s, written one to a line. Text that a {@link Change} has cut gives those that it still shows. */
    RULES(List.class, Rule.class),
    /** A {@link List} of {@link Variant}s, written and read as {@link #RULES} are. */
    SPLIT(List.class, Variant.class);

    /** What is shown in place of a password. */
    public static final String PASSWORD_SET = "set";

    private final Class<?> valueClass;

    private final Class<?> itemClass;

    FieldType(Class<?> valueClass) {
        this(valueClass, Void.class);
    }

    FieldType(Class<?> valueClass, Class<?> itemClass) {
        this.valueClass = valueClass;
        this.itemClass = itemClass;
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
            case RULES -> RoutingText.rules(text);
            case SPLIT -> RoutingText.split(text);
        };
    }

    /** The value's text form. */
    public String format(Object value) {
        return switch (this) {
            case TAGS -> String.join(LinkField.TAG_SEPARATOR, items(value, String.class));
            case RULES -> RoutingText.ofRules(items(value, Rule.class));
            case SPLIT -> RoutingText.ofSplit(items(value, Variant.class));
            default -> value.toString();
        };
    }

    static <T> List<T> items(Object list, Class<T> itemClass) {
        return ((List<?>) list).stream().map(itemClass::cast).toList();
    }

    void requireInstance(LinkField field, Object value) {
        if (!valueClass.isInstance(value)
                || (value instanceof List<?> items && !items.stream().allMatch(itemClass::isInstance))) {
            throw new IllegalArgumentException(field + " takes a value of the type " + this);
        }
    }
}
