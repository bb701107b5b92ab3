package dev.shortener.http.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Transfer;
import dev.shortener.transfer.BackupEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** An export's bytes, in pieces. The store is read only as fast as those are asked for. Not thread-safe. */
public final class ExportFile implements Iterator<byte[]> {
    private static final int PIECE_CHARS = 65_536;

    private final StringBuilder piece = new StringBuilder();
    private final BooleanSupplier hasLine;
    private final Supplier<String> nextLine;
    private long links;

    private <T> ExportFile(String header, Iterator<T> items, Function<T, String> spelling, Predicate<T> isLink) {
        this.piece.append(header);
        this.hasLine = items::hasNext;
        this.nextLine = () -> {
            T item = items.next();
            links += isLink.test(item) ? 1 : 0;
            return spelling.apply(item);
        };
    }

    static ExportFile of(Transfer transfer, ExportFormat format) {
        return switch (format) {
            case JSONL ->
                new ExportFile("", transfer.backup(), BackupWriter::line, BackupEntry.LinkEntry.class::isInstance);
            case CSV -> new ExportFile(CsvExport.HEADER, transfer.links(), CsvExport::line, link -> true);
        };
    }

    /** Writes the whole export and flushes the stream, which it leaves open. */
    public static void write(Transfer transfer, ExportFormat format, OutputStream out) throws IOException {
        of(transfer, format).writeTo(out);
    }

    void writeTo(OutputStream out) throws IOException {
        while (hasNext()) {
            out.write(next());
        }
        out.flush();
    }

    /** How many links have been read so far. */
    long links() {
        return links;
    }

    @Override
    public boolean hasNext() {
        return !piece.isEmpty() || hasLine.getAsBoolean();
    }

    @Override
    public byte[] next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        while (piece.length() < PIECE_CHARS && hasLine.getAsBoolean()) {
            piece.append(nextLine.get());
        }
        byte[] bytes = piece.toString().getBytes(UTF_8);
        piece.setLength(0);
        return bytes;
    }
}
