package dev.shortener.files;

import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes links as CSV rows, with a cell for each {@link Column} that has a heading. */
final class CsvExport {
    private static final List<Column> COLUMNS = Stream.of(Column.values())
            .filter(column -> column.heading() != null)
            .toList();

    /** The first line. Without the byte order mark, Excel does not take the file for UTF-8. */
    static final String HEADER =
            COLUMNS.stream().map(Column::heading).collect(Collectors.joining(",", "\ufeff", "\r\n"));

    /**
     * Cells are always quoted, so that a spreadsheet that also splits at semicolons and tabs does not do so inside a
     * cell.
     */
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

    private CsvExport() {}

    static String line(Link link) {
        Object[] cells = COLUMNS.stream()
                .map(column -> SheetText.guard(Objects.toString(cell(link, column), "")))
                .toArray();
        return FORMAT.format(cells) + "\r\n";
    }

    private static @Nullable Object cell(Link link, Column column) {
        return switch (column) {
            case CODE -> link.code().value();
            case DOMAIN -> link.code().domain();
            case SHORT_URL -> link.shortUrl();
            case VISITORS -> link.visitors();
            case CREATED -> link.created();
            default -> cell(link.values(), Objects.requireNonNull(column.field()));
        };
    }

    private static @Nullable Object cell(LinkValues values, LinkField field) {
        return switch (field.type()) {
            case TEXT, TIME, NUMBER -> values.get(field);
            case TAGS -> SheetText.joinTags(values.tags());
            case REDIRECT -> values.get(field) instanceof RedirectKind kind ? kind.status() : null;
            case PASSWORD, FLAG -> values.has(field);
            case RULES -> values.has(field) ? RoutingJson.writeRules(values.rules()) : null;
            case SPLIT -> values.has(field) ? RoutingJson.writeSplit(values.split()) : null;
        };
    }
}
