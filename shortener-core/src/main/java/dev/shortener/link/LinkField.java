package dev.shortener.link;

/**
 * Something about a link that can be set and changed. Its {@link FieldType} says how its value is held and written, so
 * code that goes by the type serves a new field unchanged. Later releases may add constants.
 */
public enum LinkField {
    TARGET(FieldType.TEXT),
    TITLE(FieldType.TEXT),
    TAGS(FieldType.TAGS),
    EXPIRE(FieldType.TIME),
    STARTS_AT(FieldType.TIME),
    MAX_VISITS(FieldType.NUMBER),
    PASSWORD(FieldType.PASSWORD),
    REDIRECT(FieldType.REDIRECT),
    FORWARD_QUERY(FieldType.FLAG),
    KEEP_STATS(FieldType.FLAG),
    RULES(FieldType.RULES),
    SPLIT(FieldType.SPLIT),
    FORWARD_PATH(FieldType.FLAG),
    CONFIRM(FieldType.FLAG),
    FALLBACK_URL(FieldType.TEXT),
    DISABLED(FieldType.FLAG);

    /** Stands between the tags in their text form: U+001F, which no tag contains. */
    public static final String TAG_SEPARATOR = "\u001f";

    private final FieldType type;

    LinkField(FieldType type) {
        this.type = type;
    }

    public FieldType type() {
        return type;
    }
}
