package dev.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One field's change in a link's history. Values are in the text form of the field's {@link FieldType}, cut to 2,048
 * bytes, and null where the field was not set. Of longer rules or splits only the lines that changed are kept. An
 * ellipsis stands for whatever is left out.
 *
 * @param by the name of the key or the person that made it, or {@code token}
 */
public record Change(
        Instant at,
        String by,
        LinkField field,
        @Nullable String from,
        @Nullable String to) {
    /** Whether it is a change of rules or a split that was too long to keep whole, so that some lines are left out. */
    public boolean isPartial() {
        return (field.type() == FieldType.RULES || field.type() == FieldType.SPLIT) && (isCut(from) || isCut(to));
    }

    private static boolean isCut(@Nullable String text) {
        return text != null && (text.startsWith("…") || text.endsWith("…"));
    }
}
