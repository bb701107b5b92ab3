package dev.shortener.files;

import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a link's options from a row, each from its {@link Column} and according to its {@link FieldType}. */
final class OptionsReader {
    /** {@link RowReader} reads the target, and {@link Restrictions} refuses a row with a password. */
    private static final List<LinkField> OPTIONS = Stream.of(LinkField.values())
            .filter(field -> field != LinkField.TARGET && field != LinkField.PASSWORD)
            .toList();

    private final TimeParser times;

    OptionsReader(TimeParser times) {
        this.times = times;
    }

    /** Of several wrong cells, an unreadable number is reported first, and then the first in {@link LinkField}'s order. */
    LinkOptions read(ColumnLayout layout, List<String> row) {
        Map<LinkField, @Nullable Object> numbers = new EnumMap<>(LinkField.class);
        for (LinkField field : OPTIONS) {
            if (field.type() == FieldType.NUMBER) {
                numbers.put(field, value(field, layout, row));
            }
        }
        LinkOptions options = LinkOptions.none();
        for (LinkField field : OPTIONS) {
            options = options.set(field, numbers.containsKey(field) ? numbers.get(field) : value(field, layout, row));
        }
        return options;
    }

    private @Nullable Object value(LinkField field, ColumnLayout layout, List<String> row) {
        Cell cell = layout.first(Column.of(field), row).orElse(null);
        if (cell == null) {
            return null;
        }
        return switch (field.type()) {
            // Only a title is prose. Other text, such as a URL, must stay exactly as it is.
            case TEXT -> field == LinkField.TITLE ? prose(layout, cell) : cell.text();
            case TAGS -> tags(prose(layout, cell), layout.isOurs());
            case TIME -> times.read(cell).orElse(null);
            case NUMBER -> limit(cell);
            case REDIRECT -> CellParser.redirect(cell);
            case FLAG -> CellParser.yesOrNo(cell);
            case RULES -> RoutingJsonReader.rules(cell);
            case SPLIT -> RoutingJsonReader.split(cell);
            case PASSWORD -> throw new IllegalArgumentException("A sheet cannot set " + field);
        };
    }

    /** Other shorteners write 0 for no limit. */
    private static @Nullable Long limit(Cell cell) {
        long count = CellParser.count(cell);
        return count == 0 ? null : count;
    }

    /**
     * Normalises a title or tags from another program to the characters that a person would type. Otherwise two tags that
     * look alike would be counted apart.
     */
    private static String prose(ColumnLayout layout, Cell cell) {
        return layout.isOurs()
                ? cell.text()
                : Normalizer.normalize(cell.text(), Normalizer.Form.NFC).replace('\u00a0', ' ');
    }

    /** Splits a cell into tags. Shlink puts bars between them, while Dub and sheets typed by people use commas. */
    private static List<String> tags(String cell, boolean ours) {
        if (ours && !cell.contains(RowReader.ITEM_END)) {
            return SheetText.splitTags(cell);
        }
        String separator = cell.contains(RowReader.ITEM_END) ? RowReader.ITEM_END : cell.contains("|") ? "\\|" : ",";
        return Arrays.stream(cell.split(separator, -1))
                .filter(tag -> !tag.isBlank())
                .toList();
    }
}
