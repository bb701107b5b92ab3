package dev.shortener.internal.transfer;

import dev.shortener.ShortenerException;
import dev.shortener.internal.Engine;
import dev.shortener.internal.Limits;
import dev.shortener.internal.StoreWatch;
import dev.shortener.store.Counts;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts one backup's entries into the store. Every step is safe to repeat, so a broken run is mended by another. */
final class BackupRestorer {
    private final Engine engine;
    private final Store store;
    private final BackupEntry.Header header;
    private final LinkLoader loader;
    private final ReportBuilder report;
    private final boolean dryRun;
    private final RestoreMode mode;
    private final List<Tombstone> tombstones = new ArrayList<>();
    private final DeferredTotals totals;
    private StoreWatch.Identity identity;
    private long newKeys;
    private long expired;
    private long againstSettings;

    BackupRestorer(Engine engine, BackupEntry.Header header, ReportBuilder report, boolean dryRun) {
        this.engine = engine;
        this.store = engine.store;
        this.header = header;
        this.report = report;
        this.dryRun = dryRun;
        this.identity = engine.watch.check();
        this.mode = RestoreMode.of(store, header, engine.settings.clock().instant());
        this.loader = new LinkLoader(engine, rule(), report, dryRun, this::requireSameStore);
        this.totals = new DeferredTotals(store, engine.settings.clock(), this::requireSameStore);
        describe();
        if (!dryRun) {
            begin();
        }
    }

    void restore(long line, BackupEntry entry) {
        Instant now = engine.settings.clock().instant();
        if (entry instanceof BackupEntry.LinkEntry link) {
            restoreLink(line, link, now);
        } else if (entry instanceof BackupEntry.TombstoneEntry gone) {
            bury(gone.tombstone(), now);
        } else if (entry instanceof BackupEntry.KeyEntry key) {
            restoreKey(key.key());
        } else if (entry instanceof BackupEntry.ServiceTotals service) {
            // The service takes totals once in its life, and a backup of nothing must not use that up.
            if (service.links() > 0) {
                restoreTotals(Scope.SERVICE, service.counts(), service.links(), now);
            }
        } else if (entry instanceof BackupEntry.TagTotals tag) {
            restoreTotals(Scope.tag(tag.tag()), tag.counts(), 0, now);
        }
    }

    void refuse(long line, ShortenerException why) {
        loader.refuse(line, null, why);
    }

    void flush() {
        loader.flush();
        flushTombstones();
    }

    /** After a damaged backup the restore stays open, for a good copy to complete. */
    void finish(boolean damaged) {
        totals.write();
        requireSameStore();
        if (mode == RestoreMode.WHOLE && !dryRun && !damaged) {
            RestoreMode.markDone(store, header);
        }
        report.endRun();
        report.noteCount("API keys that come with the backup", newKeys);
        report.noteCount("Links that have expired since the backup was made", expired);
        report.noteCount(
                "Links that come in although today's settings would refuse their target or code", againstSettings);
    }

    private ImportRule rule() {
        return switch (mode) {
            case WHOLE -> (incoming, gone) -> ImportRule.Verdict.IN_BACKUP_TOTALS;
            case REPEAT -> (incoming, gone) -> ImportRule.Verdict.GONE_SINCE;
            case MERGE ->
                new BackupMergeRule(
                        new ImportLog(store.meta(), engine.tombstones.lifetime()),
                        header,
                        RestoreMode.isOwn(store, identity, header),
                        engine.settings.clock());
        };
    }

    private void describe() {
        report.note(
                switch (mode) {
                    case WHOLE -> "The store had no links of its own, so it takes the backup's secret and totals.";
                    case REPEAT -> "This backup was restored here before. Its totals and API keys do not come again.";
                    case MERGE ->
                        "The store is not empty, so it keeps its own secret and does not take the backup's totals."
                                + " Each new link's counts are added to its own.";
                });
        if (!header.zone().normalized().equals(engine.settings.zone().normalized())) {
            String zone =
                    header.zone().equals(ZoneOffset.UTC) ? "UTC" : header.zone().getId();
            report.note("The backup's days were counted in " + zone + " and stay as they are.");
        }
    }

    /** The ids go first: with the new secret, a lower id would give the code of a link that is yet to come. */
    private void begin() {
        store.ids().advanceTo(header.nextId());
        if (mode == RestoreMode.WHOLE) {
            RestoreMode.markBegun(store, header);
            identity = engine.watch.replaceSecret(header.secret());
        }
    }

    private void requireSameStore() {
        engine.watch.requireSame(identity, "restore");
    }

    private void restoreLink(long line, BackupEntry.LinkEntry entry, Instant now) {
        StoredLink link = entry.link();
        if (link.isRemovedAt(now)) {
            expired++;
            bury(engine.tombstones.onExpiry(link), now);
            return;
        }
        try {
            engine.settings.targets().accept(link.target().value());
            engine.reserved.requireFree(link.code());
        } catch (ShortenerException e) {
            againstSettings += mode == RestoreMode.REPEAT ? 0 : 1;
        }
        Counts counts = CarriedCounts.unpack(entry.counts(), now);
        // A new version, or a store could not tell a link that was there from one that it has just stored.
        loader.add(new IncomingLink(line, link, counts, null).at(link.code()));
    }

    /** On a repeat, a key that is missing has been revoked since. */
    private void restoreKey(StoredKey key) {
        if (mode != RestoreMode.REPEAT && store.keys().find(key.id()).isEmpty()) {
            newKeys++;
            if (!dryRun) {
                store.keys().insert(key);
            }
        }
    }

    private void restoreTotals(Scope scope, Counts counts, long links, Instant now) {
        if (mode == RestoreMode.WHOLE && !dryRun) {
            totals.add(scope, CarriedCounts.unpack(counts, now), links);
        }
    }

    private void bury(@Nullable Tombstone tombstone, Instant now) {
        if (tombstone != null && tombstone.until().isAfter(now) && !dryRun) {
            tombstones.add(tombstone);
            if (tombstones.size() == Limits.STORE_CALL) {
                flushTombstones();
            }
        }
    }

    private void flushTombstones() {
        if (!tombstones.isEmpty()) {
            store.urls().bury(List.copyOf(tombstones), engine.settings.clock().instant());
            tombstones.clear();
        }
    }
}
