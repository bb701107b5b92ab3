package dev.shortener.files;

import dev.shortener.StoreUnavailableException;
import dev.shortener.Transfer;
import dev.shortener.transfer.BackupEntry;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one whole backup. Its header names version 1 of the format only if that holds all the entries, so that a
 * store which uses nothing new can be restored by an older release.
 */
final class VersionedBackup implements Iterator<BackupEntry> {
    private final Transfer transfer;
    private final Iterator<BackupEntry> entries;
    private @Nullable BackupEntry ahead;
    private long leftOut;
    private int version = BackupFormat.VERSION;

    VersionedBackup(Transfer transfer) {
        this.transfer = transfer;
        this.entries = transfer.backup();
    }

    /** The JSON line for an entry that {@link #next} returned. */
    String line(BackupEntry entry) {
        return BackupWriter.line(entry, version);
    }

    @Override
    public boolean hasNext() {
        return ahead != null || entries.hasNext();
    }

    @Override
    public BackupEntry next() {
        BackupEntry entry = ahead == null ? entries.next() : ahead;
        ahead = null;
        if (entry instanceof BackupEntry.Header) {
            // Records come straight after the header, so the next entry tells whether there are any.
            ahead = entries.next();
            if (!(ahead instanceof BackupEntry.RecordEntry) && transfer.fitsFirstFormat()) {
                version = BackupFormat.FIRST_VERSION;
            }
        }
        // This is the detail of a store's first visits, which came after the export had begun.
        while (version == BackupFormat.FIRST_VERSION && entry instanceof BackupEntry.DetailEntry) {
            leftOut++;
            entry = entries.next();
        }
        if (entry instanceof BackupEntry.End end) {
            return new BackupEntry.End(end.entries() - leftOut);
        }
        if (version == BackupFormat.FIRST_VERSION && !entry.inFirstFormat().equals(Optional.of(entry))) {
            throw new StoreUnavailableException(
                    "The backup was begun in version 1 of the format, and the store now has a link that needs version 2."
                            + " Run the export again. If the store is in format 1, run the command 'upgrade' first.");
        }
        return entry;
    }
}
