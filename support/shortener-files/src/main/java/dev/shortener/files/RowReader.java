package dev.shortener.files;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.FieldType;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one file into links to import, whichever shortener wrote them, in CSV or in JSON. */
final class RowReader {
    /** Follows each item in the text of a cell that was a JSON array. */
    static final String ITEM_END = "\u0003";

    private static final List<Column> TIMES = Stream.concat(
                    Stream.of(Column.CREATED),
                    Stream.of(LinkField.values())
                            .filter(field -> field.type() == FieldType.TIME)
                            .map(Column::of))
            .toList();
    private static final Pattern BETWEEN_URLS = Pattern.compile("[\\s,;|" + ITEM_END + "]+");

    private final TimeParser times;
    private final OptionsReader options;
    private final Intake<ImportRow> intake;

    RowReader(ZoneId zone, Intake<ImportRow> intake) {
        this.times = new TimeParser(zone);
        this.options = new OptionsReader(times);
        this.intake = intake;
    }

    /** Looks at a row before any is imported, to learn how the file writes its dates. */
    void preview(ColumnLayout layout, List<String> row) {
        TIMES.forEach(column -> layout.first(column, row).ifPresent(times::learnFrom));
    }

    void read(long line, ColumnLayout layout, List<String> row) {
        Set<Code> codes = new LinkedHashSet<>();
        ImportRow first;
        try {
            addCodes(layout, row, codes);
            first = link(layout, row, codes.isEmpty() ? null : codes.iterator().next());
        } catch (ShortenerException e) {
            String name = codes.isEmpty() ? "" : "'" + codes.iterator().next() + "': ";
            intake.refuse(line, new ShortenerException(e.problem(), name + e.getMessage()));
            return;
        }
        intake.add(line, first);
        // The row's visitors go to its first code alone, or the totals would count them once for each code.
        codes.stream()
                .skip(1)
                .forEachOrdered(code -> intake.add(
                        line, new ImportRow(code, first.url(), first.options(), first.created(), 0, first.domain())));
    }

    private static void addCodes(ColumnLayout layout, List<String> row, Set<Code> codes) {
        layout.first(Column.CODE, row)
                .map(cell -> layout.isOurs() ? new Code(cell.text()) : CodeParser.ofCode(cell))
                .or(() -> layout.first(Column.SHORT_URL, row).map(CodeParser::ofShortUrl))
                .ifPresent(codes::add);
        for (Cell cell : layout.all(Column.OTHER_URLS, row)) {
            BETWEEN_URLS
                    .splitAsStream(cell.text())
                    .filter(url -> !url.isEmpty())
                    .forEachOrdered(url -> codes.add(CodeParser.ofShortUrl(new Cell(cell.heading(), url))));
        }
    }

    private ImportRow link(ColumnLayout layout, List<String> row, @Nullable Code code) {
        Cell url = layout.first(Column.TARGET, row)
                .orElseThrow(() -> new ShortenerException(Problem.INVALID_URL, "The row has no URL."));
        Restrictions.requireOpen(layout, row);
        Instant created = layout.first(Column.CREATED, row).flatMap(times::read).orElse(null);
        LinkOptions given = options.read(layout, row);
        long visitors =
                layout.first(Column.VISITORS, row).map(CellParser::count).orElse(0L);
        String domain = layout.first(Column.DOMAIN, row)
                .map(cell -> cell.text().strip())
                .orElse(null);
        return new ImportRow(code, url.text(), given, created, visitors, domain);
    }
}
