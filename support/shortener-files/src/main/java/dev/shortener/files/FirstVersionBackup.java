package dev.shortener.files;

import dev.shortener.code.Code;
import dev.shortener.transfer.BackupEntry;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;

/** As much of a backup as version 1 of the format holds. */
final class FirstVersionBackup implements Iterator<BackupEntry> {
    private final Iterator<BackupEntry> entries;
    private final Consumer<Code> onLinkLeftOut;
    private long leftOut;

    FirstVersionBackup(Iterator<BackupEntry> entries, Consumer<Code> onLinkLeftOut) {
        this.entries = entries;
        this.onLinkLeftOut = onLinkLeftOut;
    }

    static String line(BackupEntry entry) {
        return BackupWriter.line(entry, BackupFormat.FIRST_VERSION);
    }

    /** The last entry is never left out, so while any remains, one will be returned. */
    @Override
    public boolean hasNext() {
        return entries.hasNext();
    }

    @Override
    public BackupEntry next() {
        while (true) {
            BackupEntry entry = entries.next();
            if (entry instanceof BackupEntry.End end) {
                return new BackupEntry.End(end.entries() - leftOut);
            }
            Optional<BackupEntry> held = entry.inFirstFormat();
            if (held.isPresent()) {
                return held.get();
            }
            leftOut++;
            if (entry instanceof BackupEntry.LinkEntry link) {
                onLinkLeftOut.accept(link.link().code());
            }
        }
    }
}
