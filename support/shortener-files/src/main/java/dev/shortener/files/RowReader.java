package dev.shortener.files;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.LinkOptions;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes links of one file's rows, whichever shortener wrote them and in whichever syntax. */
final class RowReader {
    /** Ends each item where a cell was a JSON array. */
    static final String ITEM_END = "\u0003";

    private static final List<Column> TIMES = List.of(Column.CREATED, Column.EXPIRE, Column.STARTS_AT);
    private static final Pattern BETWEEN_URLS = Pattern.compile("[\\s,;|" + ITEM_END + "]+");

    private final TimeParser times;
    private final Intake<ImportRow> intake;

    RowReader(ZoneId zone, Intake<ImportRow> intake) {
        this.times = new TimeParser(zone);
        this.intake = intake;
    }

    /** Learns from a row that is yet to be read how the file writes its dates. */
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
        // The row has one count, and it goes to the first code alone, or the totals would have it twice.
        codes.stream()
                .skip(1)
                .forEachOrdered(code ->
                        intake.add(line, new ImportRow(code, first.url(), first.options(), first.created(), 0)));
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
        Instant created = time(layout, row, Column.CREATED);
        long maxVisits = count(layout, row, Column.MAX_VISITS);
        LinkOptions options = LinkOptions.none()
                .title(layout.first(Column.TITLE, row)
                        .map(cell -> prose(layout, cell))
                        .orElse(null))
                .tags(layout.first(Column.TAGS, row)
                        .map(cell -> tags(prose(layout, cell), layout.isOurs()))
                        .orElse(null))
                .expiresAt(time(layout, row, Column.EXPIRE))
                .startsAt(time(layout, row, Column.STARTS_AT))
                .maxVisits(maxVisits == 0 ? null : maxVisits)
                .redirect(layout.first(Column.REDIRECT_STATUS, row)
                        .map(CellParser::redirect)
                        .orElse(null))
                .forwardQuery(layout.first(Column.FORWARD_QUERY, row)
                        .map(CellParser::yesOrNo)
                        .orElse(false))
                .keepStats(layout.first(Column.KEEP_STATS, row)
                        .map(CellParser::yesOrNo)
                        .orElse(false));
        return new ImportRow(code, url.text(), options, created, count(layout, row, Column.VISITORS));
    }

    private @Nullable Instant time(ColumnLayout layout, List<String> row, Column column) {
        return layout.first(column, row).flatMap(times::read).orElse(null);
    }

    private static long count(ColumnLayout layout, List<String> row, Column column) {
        return layout.first(column, row).map(CellParser::count).orElse(0L);
    }

    /** A title or tags, spelt as they would be typed. Two tags that look alike must be one campaign. */
    private static String prose(ColumnLayout layout, Cell cell) {
        return layout.isOurs()
                ? cell.text()
                : Normalizer.normalize(cell.text(), Normalizer.Form.NFC).replace('\u00a0', ' ');
    }

    /** Shlink separates tags with bars, and Dub and people with commas. */
    private static List<String> tags(String cell, boolean ours) {
        if (ours && !cell.contains(ITEM_END)) {
            return SheetText.splitTags(cell);
        }
        String separator = cell.contains(ITEM_END) ? ITEM_END : cell.contains("|") ? "\\|" : ",";
        return Arrays.stream(cell.split(separator, -1))
                .filter(tag -> !tag.isBlank())
                .toList();
    }
}
