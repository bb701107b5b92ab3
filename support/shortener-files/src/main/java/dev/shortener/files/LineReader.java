package dev.shortener.files;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads a text's lines with their ends, in bounded memory however long one is. */
final class LineReader {
    /**
     * One line.
     *
     * @param number from 1
     * @param text null where the line was too long, and has been passed over
     */
    record Line(long number, @Nullable String text) {}

    private final Reader reader;
    private final int maxChars;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private long number;

    LineReader(Reader reader, int maxChars) {
        this.reader = reader;
        this.maxChars = maxChars;
    }

    /** Null at the end. A line ends with LF, CR or both. */
    @Nullable
    Line next() throws IOException {
        if (!fill()) {
            return null;
        }
        StringBuilder text = new StringBuilder(0);
        long length = 0;
        char last = 0;
        while (last != '\n' && last != '\r' && fill()) {
            int start = position;
            do {
                last = buffer[position++];
            } while (last != '\n' && last != '\r' && position < limit);
            length += position - start;
            if (length <= maxChars) {
                text.append(buffer, start, position - start);
            }
        }
        if (last == '\r' && fill() && buffer[position] == '\n') {
            text.append(buffer[position++]);
        }
        return new Line(++number, length <= maxChars ? text.toString() : null);
    }

    private boolean fill() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, reader.read(buffer));
        }
        return position < limit;
    }
}
