package dev.shortener;

import dev.shortener.internal.Engine;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.transfer.BackupIntake;
import dev.shortener.internal.transfer.RowIntake;
import dev.shortener.internal.transfer.StoreExport;
import dev.shortener.link.Link;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.ZoneId;
import java.util.Iterator;

/** Backups and imports, for an admin. They work while the store is in use. See {@link Shortener} for failures. */
public final class Transfer {
    private final Engine engine;

    Transfer(Engine engine, Rights rights) {
        rights.requireAdmin();
        this.engine = engine;
    }

    /**
     * Everything that the store holds, the secret included. It is read a page at a time as the iterator advances, so it
     * is not one instant. The iterator is not thread-safe.
     */
    public Iterator<BackupEntry> backup() {
        return new StoreExport(engine.store, engine.watch, engine.settings).entries();
    }

    /** Every link, newest first, read as {@link #backup} is. */
    public Iterator<Link> links() {
        return new StoreExport(engine.store, engine.watch, engine.settings).links(engine.views);
    }

    /**
     * Begins to restore a backup. A store that never had a link also takes its secret and its totals; any other keeps
     * its secret, and adds to its own totals the counts of each link that it has not had before. No link is
     * overwritten, and none is judged by today's settings.
     *
     * @param dryRun whether only to report
     */
    public Intake<BackupEntry> restore(boolean dryRun, ImportListener listener) {
        return new BackupIntake(engine, dryRun, listener);
    }

    /**
     * Begins to import links. They are checked as new links are, belong to the admin and have no token. No link is
     * overwritten.
     *
     * @param dryRun whether only to report
     */
    public Intake<ImportRow> importRows(boolean dryRun, ImportListener listener) {
        return new RowIntake(engine, dryRun, listener);
    }

    /** The zone of a time that names none. */
    public ZoneId zone() {
        return engine.settings.zone();
    }
}
