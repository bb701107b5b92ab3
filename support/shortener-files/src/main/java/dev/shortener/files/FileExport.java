package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Transfer;
import dev.shortener.code.Code;
import dev.shortener.transfer.BackupEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One export, as UTF-8 bytes. Write it to a stream, or iterate over its pieces for a response that is sent as the
 * client takes it. The store is read only as fast as the bytes are asked for, so the export is not a point-in-time
 * snapshot, and any step can block or throw {@link dev.shortener.StoreUnavailableException}. It can be read once, and
 * is not thread-safe.
 */
public final class FileExport implements Iterator<byte[]> {
    private static final int PIECE_CHARS = 65_536;

    private final StringBuilder piece = new StringBuilder();
    private final BooleanSupplier hasLine;
    private final Supplier<String> nextLine;
    private long links;

    private <T> FileExport(String header, Iterator<T> items, Function<T, String> spelling, Predicate<T> isLink) {
        this.piece.append(header);
        this.hasLine = items::hasNext;
        this.nextLine = () -> {
            T item = items.next();
            links += isLink.test(item) ? 1 : 0;
            return spelling.apply(item);
        };
    }

    /** Begins an export, which has at least one piece. */
    public static FileExport of(Transfer transfer, ExportFormat format) {
        return switch (format) {
            case JSONL -> backup(transfer);
            case CSV -> new FileExport(CsvExport.HEADER, transfer.links(), CsvExport::line, link -> true);
        };
    }

    /**
     * Begins a backup in version 1 of the format, which release 1.0.0 restores. It lacks the store's records, such as its
     * domains and the revocations of keys, and all else that {@link BackupEntry#inFirstFormat()} leaves out.
     *
     * @param onLinkLeftOut hears of each link that the backup lacks, as the export is read
     */
    public static FileExport backupWithoutRecords(Transfer transfer, Consumer<Code> onLinkLeftOut) {
        FirstVersionBackup entries = new FirstVersionBackup(transfer.backup(), onLinkLeftOut);
        return new FileExport("", entries, FirstVersionBackup::line, BackupEntry.LinkEntry.class::isInstance);
    }

    private static FileExport backup(Transfer transfer) {
        VersionedBackup entries = new VersionedBackup(transfer);
        return new FileExport("", entries, entries::line, BackupEntry.LinkEntry.class::isInstance);
    }

    /** Writes all that has not been read yet and flushes the stream, which it leaves open. */
    public void writeTo(OutputStream out) throws IOException {
        while (hasNext()) {
            out.write(next());
        }
        out.flush();
    }

    /** How many links have been read so far. */
    public long links() {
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
