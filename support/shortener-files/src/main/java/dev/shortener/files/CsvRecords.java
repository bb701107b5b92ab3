package dev.shortener.files;

import static java.util.Objects.requireNonNull;

import dev.shortener.files.LineReader.Line;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of a CSV text, each with its line number. Commons CSV stops for good at a stray quote, and reads an
 * unclosed quote to the end of the file. So the parser is fed one line at a time, and after an error a new parser
 * starts on the line after the bad record's first.
 */
final class CsvRecords {
    private static final int MAX_CHARS = 1_000_000;
    private static final int MAX_LINES = 600;

    /**
     * One record.
     *
     * @param fault why it has no cells; null for a record that was read
     */
    record Row(long line, List<String> cells, @Nullable String fault) {
        boolean isBlank() {
            return fault == null && cells.stream().allMatch(String::isBlank);
        }
    }

    private final LineReader lines;
    private final CSVFormat format;

    /**
     * The lines given to the parser since the start of the current record, kept so that they can be replayed after an
     * error.
     */
    private final Deque<Line> fed = new ArrayDeque<>();

    private final Deque<Line> toReplay = new ArrayDeque<>();
    private long fedChars;
    private CSVParser parser;
    private Iterator<CSVRecord> records;

    CsvRecords(Reader text, char delimiter) throws IOException {
        this.lines = new LineReader(text, MAX_CHARS);
        this.format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        this.parser = format.parse(new Feed());
        this.records = parser.iterator();
    }

    /** Null at the end. */
    @Nullable
    Row next() throws IOException {
        long before = parser.getCurrentLineNumber();
        try {
            if (!records.hasNext()) {
                return null;
            }
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                return skipLine();
            }
            throw e.getCause();
        }
        Row row = new Row(fed.element().number(), Arrays.asList(records.next().values()), null);
        for (long used = parser.getCurrentLineNumber() - before; used > 0 && !fed.isEmpty(); used--) {
            fedChars -= requireNonNull(fed.remove().text()).length();
        }
        return row;
    }

    private Row skipLine() throws IOException {
        Line first = fed.remove();
        while (!fed.isEmpty()) {
            toReplay.push(fed.removeLast());
        }
        fedChars = 0;
        parser = format.parse(new Feed());
        records = parser.iterator();
        return new Row(
                first.number(),
                List.of(),
                first.text() == null
                        ? "The line has more than 1,000,000 characters."
                        : "A quotation mark is not closed, or text follows it. Put the whole cell in quotation marks,"
                                + " and double those within.");
    }

    /** Gives the parser no more than one line in a call, so that it cannot read ahead. */
    private final class Feed extends Reader {
        private String text = "";
        private int position;

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (position == text.length() && !advance()) {
                return -1;
            }
            int count = Math.min(length, text.length() - position);
            text.getChars(position, position + count, into, offset);
            position += count;
            return count;
        }

        private boolean advance() throws IOException {
            Line line = toReplay.isEmpty() ? lines.next() : toReplay.pop();
            if (line == null) {
                return false;
            }
            fed.add(line);
            String next = line.text();
            if (next == null || fed.size() > MAX_LINES || fedChars > MAX_CHARS) {
                throw new CSVException("The record is too long.");
            }
            fedChars += next.length();
            text = next;
            position = 0;
            return true;
        }

        @Override
        public void close() {}
    }
}
