package dev.shortener.internal.transfer;

import dev.shortener.internal.Text;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import java.util.stream.Collectors;

/** Words how a row's fields differ from its link's. */
final class FieldDifferences {
    private static final int MAX_SHOWN = 80;

    private FieldDifferences() {}

    static String describe(StoredFields link, StoredFields row) {
        return link.differingFrom(row).stream()
                .map(field -> Text.foldAscii(field.name()).replace('_', ' ') + ": " + shown(field, link) + " here, "
                        + shown(field, row) + " in the file")
                .collect(Collectors.joining("; "));
    }

    private static String shown(LinkField field, StoredFields fields) {
        LinkValues values = fields.values();
        if (!values.has(field)) {
            return field.type() == FieldType.FLAG ? "off" : "none";
        }
        return switch (field.type()) {
            case FLAG -> "on";
            case PASSWORD -> FieldType.PASSWORD_SET;
            case RULES ->
                values.rules().size() + " with " + quoted(values.rules().get(0).url()) + " first";
            case SPLIT -> values.split().size() + " variants";
            case TAGS -> quoted(String.join(", ", values.tags()));
            case TIME -> String.valueOf(values.get(field));
            case TEXT, NUMBER, REDIRECT -> quoted(String.valueOf(fields.text(field)));
        };
    }

    private static String quoted(String text) {
        return "'" + Text.toPlain(Text.cut(text, MAX_SHOWN)) + "'";
    }
}
