package dev.shortener.files;

import dev.shortener.link.Link;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes links as CSV rows, with a cell for each {@link Column} that has a heading. */
final class CsvExport {
    private static final List<Column> COLUMNS = Stream.of(Column.values())
            .filter(column -> column.heading() != null)
            .toList();

    static final String HEADER =
            Sheet.header(COLUMNS.stream().map(Column::heading).toArray(String[]::new));

    private CsvExport() {}

    /** Programs read the export too, and rely on a code such as {@code 007} having no apostrophe there. */
    static String line(Link link) {
        return Sheet.lineOfGuarded(cells(link).map(cell -> SheetText.guard(cell.toString())));
    }

    static Stream<Object> cells(Link link) {
        return COLUMNS.stream().map(column -> Objects.requireNonNullElse(cell(link, column), ""));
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
