package dev.shortener.files;

import dev.shortener.transfer.BackupEntry;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one backup. Its header names the oldest version of the format that holds all the entries, so that a store
 * which uses nothing new can be restored by an older release.
 */
final class VersionedBackup implements Iterator<BackupEntry> {
    private final Iterator<BackupEntry> entries;
    private final boolean withRecords;
    private @Nullable BackupEntry ahead;
    private int version = BackupFormat.FIRST_VERSION;
    private long leftOut;

    VersionedBackup(Iterator<BackupEntry> entries, boolean withRecords) {
        this.entries = entries;
        this.withRecords = withRecords;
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
        BackupEntry entry = ahead == null ? read() : ahead;
        ahead = null;
        if (entry instanceof BackupEntry.Header) {
            // Records come straight after the header, so the next entry tells whether there are any.
            ahead = read();
            version = ahead instanceof BackupEntry.RecordEntry ? BackupFormat.VERSION : BackupFormat.FIRST_VERSION;
        }
        return entry instanceof BackupEntry.End end ? new BackupEntry.End(end.entries() - leftOut) : entry;
    }

    private BackupEntry read() {
        BackupEntry entry = entries.next();
        while (!withRecords && entry instanceof BackupEntry.RecordEntry) {
            leftOut++;
            entry = entries.next();
        }
        return entry;
    }
}
