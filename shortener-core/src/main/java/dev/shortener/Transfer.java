package dev.shortener;

import dev.shortener.internal.access.Rights;
import dev.shortener.internal.transfer.Imports;
import dev.shortener.internal.transfer.StoreExport;
import dev.shortener.link.Link;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.function.Supplier;

/** Backups and imports, for an admin. They work while the store is in use. See {@link Shortener} for failures. */
public final class Transfer {
    private final Supplier<StoreExport> exports;
    private final Imports imports;
    private final ZoneId zone;

    Transfer(Supplier<StoreExport> exports, Imports imports, ZoneId zone, Rights rights) {
        rights.requireAdmin();
        this.exports = exports;
        this.imports = imports;
        this.zone = zone;
    }

    /**
     * Everything that the store holds, the secret included. It is read a page at a time as the iterator advances, so it
     * is not one instant. The iterator is not thread-safe.
     */
    public Iterator<BackupEntry> backup() {
        return exports.get().entries();
    }

    /**
     * Whether release 1.0.0 is known to read all of a {@link #backup} that is begun now. It is so for a store in format 1.
     * Any other is read to find out, and one with more than 20,000 entries, or 2 million characters in its links, is
     * taken not to fit.
     */
    @Experimental
    public boolean fitsFirstFormat() {
        return exports.get().fitsFirstFormat();
    }

    /** Every link, newest first, read as {@link #backup} is. */
    public Iterator<Link> links() {
        return exports.get().links();
    }

    /**
     * Begins to restore a backup. A store that never had a link also takes its secret and its totals; any other keeps
     * its secret, and adds to its own totals the counts of each link that it has not had before. No link is
     * overwritten, and none is judged by today's settings. A key that was revoked here stays revoked, and a domain that is
     * registered here stays as it is. A link whose domain is neither here nor restored is left out.
     *
     * @param dryRun whether only to report
     */
    public Intake<BackupEntry> restore(boolean dryRun, ImportListener listener) {
        return imports.restore(dryRun, listener);
    }

    /**
     * Begins to import links. They are checked as new links are, belong to the admin and have no token. No link is
     * overwritten.
     *
     * @param dryRun whether only to report
     */
    public Intake<ImportRow> importRows(boolean dryRun, ImportListener listener) {
        return imports.rows(dryRun, listener);
    }

    /** The zone of a time that names none. */
    public ZoneId zone() {
        return zone;
    }
}
