package dev.shortener;

import dev.shortener.access.Caller;
import dev.shortener.event.EventType;
import dev.shortener.internal.access.CreatorNames;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.transfer.AuditedIntake;
import dev.shortener.internal.transfer.BackupExport;
import dev.shortener.internal.transfer.LinkExport;
import dev.shortener.internal.transfer.Restores;
import dev.shortener.internal.transfer.RowImports;
import dev.shortener.link.Link;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportOptions;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.function.Supplier;

/** Backups and imports, for an admin. They work while the store is in use. See {@link Shortener} for failures. */
public final class Transfer {
    private final Supplier<BackupExport> backups;
    private final LinkExport links;
    private final Restores restores;
    private final RowImports rows;
    private final Domains domains;
    private final CreatorNames names;
    private final Events events;
    private final ZoneId zone;
    private final Rights rights;
    private final Caller caller;

    Transfer(
            Supplier<BackupExport> backups,
            LinkExport links,
            Restores restores,
            RowImports rows,
            Domains domains,
            CreatorNames names,
            Events events,
            ZoneId zone,
            Rights rights) {
        rights.requireAdmin();
        this.names = names;
        this.events = events;
        this.caller = rights.caller();
        this.backups = backups;
        this.links = links;
        this.restores = restores;
        this.rows = rows;
        this.domains = domains;
        this.rights = rights;
        this.zone = zone;
    }

    /**
     * Everything that the store holds, the secret included. It is read a page at a time as the iterator advances, so it
     * is not one instant. The iterator is not thread-safe.
     */
    public Iterator<BackupEntry> backup() {
        return backups.get().entries(() -> tellExport("backup"));
    }

    /**
     * Whether release 1.0.0 is known to read all of a {@link #backup} that is begun now. It is so for a store in format 1.
     * Any other is read to find out, and one with more than 20,000 entries, or 2 million characters in its links, is
     * taken not to fit.
     */
    @Experimental
    public boolean fitsFirstFormat() {
        return backups.get().fitsFirstFormat();
    }

    /** Every link, newest first, read as {@link #backup} is. */
    public Iterator<Link> links() {
        tellExport("links");
        return links.all(link -> names.addTo(link, caller));
    }

    /**
     * Begins to restore a backup. A store that never had a link also takes its secret and its totals; any other keeps
     * its secret, and adds to its own totals the counts of each link that it has not had before. No link is
     * overwritten, and none is judged by today's settings. A key that was revoked here stays revoked, and a domain that is
     * registered here stays as it is. A link whose domain is neither here nor restored is left out. Webhooks come in paused.
     *
     * @param dryRun whether only to report
     */
    public Intake<BackupEntry> restore(boolean dryRun, ImportListener listener) {
        return audited(restores.begin(dryRun, listener), "backup", dryRun);
    }

    /**
     * Begins to import links. They are checked as new links are, belong to the admin and have no token. No link is
     * overwritten.
     *
     * @param dryRun whether only to report
     */
    public Intake<ImportRow> importRows(boolean dryRun, ImportListener listener) {
        return importRows(ImportOptions.NONE.withDryRun(dryRun), listener);
    }

    /**
     * As {@link #importRows(boolean, ImportListener)}, where the options may have links edited and domains registered.
     *
     * @throws ShortenerException if domains are to be added to a store that cannot hold them
     */
    public Intake<ImportRow> importRows(ImportOptions options, ImportListener listener) {
        return audited(rows.begin(options, listener, rights, domains::add), "links", options.isDryRun());
    }

    /** The zone of a time that names none. */
    public ZoneId zone() {
        return zone;
    }

    private void tellExport(String of) {
        events.tell(EventDraft.of(EventType.EXPORT_STARTED, caller).with("of", of));
    }

    private <T> Intake<T> audited(Intake<T> intake, String of, boolean dryRun) {
        return dryRun ? intake : new AuditedIntake<>(intake, of, events, caller);
    }
}
