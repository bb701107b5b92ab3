package dev.shortener.internal.transfer;

import dev.shortener.store.Counts;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry.DetailEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * A backup's totals, which are written only once the file has proved whole. A store accepts totals once in its life,
 * so those of a truncated file would block those of the newer backup that completes the restore.
 */
final class DeferredTotals {

    /** Bounds the memory, in rows of statistics. Totals that are larger go in as they come. */
    private static final int MAX_WEIGHT = 200_000;

    private record Held(Scope scope, Counts counts, long links) {}

    private final Store store;
    private final Clock clock;
    private final Runnable requireSameStore;
    private final DetailRestorer details;
    private final List<DetailEntry> heldDetail = new ArrayList<>();
    private final List<Held> held = new ArrayList<>();
    private long weight;

    DeferredTotals(Store store, DetailRestorer details, Clock clock, Runnable requireSameStore) {
        this.details = details;
        this.store = store;
        this.clock = clock;
        this.requireSameStore = requireSameStore;
    }

    void add(Scope scope, Counts counts, long links) {
        held.add(new Held(scope, counts, links));
        spend(1 + counts.rows().size());
    }

    /** The detail of totals that were added before. */
    void add(DetailEntry detail) {
        heldDetail.add(detail);
        spend(DetailRestorer.rowsIn(detail));
    }

    private void spend(int rows) {
        weight += rows;
        if (weight > MAX_WEIGHT) {
            write();
        }
    }

    void write() {
        if (held.isEmpty() && heldDetail.isEmpty()) {
            return;
        }
        requireSameStore.run();
        RestoreMode.markTotalsTaken(store);
        held.forEach(each -> store.stats().restore(each.scope(), each.counts(), each.links(), clock.instant()));
        held.clear();
        heldDetail.forEach(details::add);
        heldDetail.clear();
        details.flush();
        weight = 0;
    }
}
