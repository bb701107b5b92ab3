package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** A table as CSV for a spreadsheet, held in memory. Not thread-safe. */
public final class Sheet {
    /** Text is always quoted, so that a spreadsheet that also splits at semicolons and tabs does not do so in a cell. */
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    private static final String LINE_END = "\r\n";

    private final StringBuilder text;

    /** The headings are written as they are, so they must be plain words. */
    public Sheet(String... headings) {
        this.text = new StringBuilder(header(headings));
    }

    /**
     * Adds a row. A string stays text: it gets an apostrophe before it if a spreadsheet would run it, or take it for a
     * number or a date. Any other value is left for the spreadsheet to recognise, and null is an empty cell.
     */
    public Sheet add(@Nullable Object... cells) {
        text.append(line(Arrays.stream(cells)));
        return this;
    }

    /** The file, in UTF-8. */
    public byte[] toBytes() {
        return text.toString().getBytes(UTF_8);
    }

    /** The first line. Without the byte order mark, Excel does not take the file for UTF-8. */
    static String header(String... headings) {
        return "\ufeff" + String.join(",", headings) + LINE_END;
    }

    /** A row as {@link #add} writes it. */
    static String line(Stream<? extends @Nullable Object> cells) {
        return lineOfGuarded(cells.map(Sheet::guarded));
    }

    /** A row of cells that {@link SheetText} has made safe. */
    static String lineOfGuarded(Stream<?> cells) {
        return FORMAT.format(cells.toArray()) + LINE_END;
    }

    private static Object guarded(@Nullable Object cell) {
        if (cell instanceof String string) {
            return SheetText.keepAsText(string);
        }
        return cell instanceof Number ? cell : SheetText.guard(Objects.toString(cell, ""));
    }
}
