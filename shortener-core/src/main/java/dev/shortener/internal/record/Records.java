package dev.shortener.internal.record;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Slices;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.Page;
import dev.shortener.store.Store;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a store's records. A store that keeps none, because it is in format 1 or was written before the port
 * existed, reads as empty and ignores writes, so that everything it could do before goes on.
 */
public final class Records {
    private static final int MAX_ATTEMPTS = 200;

    private final Store store;
    private final Clock clock;
    private final Map<RecordKind, Batcher<String, Optional<StoredRecord>>> finders = new EnumMap<>(RecordKind.class);
    private final Batcher<StoredRecord, StoredRecord> inserter;

    public Records(Store store, Clock clock, Workers workers) {
        this.store = store;
        this.clock = clock;
        for (RecordKind kind : RecordKind.values()) {
            finders.put(kind, workers.batcher("find-" + kind.id(), names -> find(kind, names)));
        }
        this.inserter = workers.batcher("insert-records", this::insert);
    }

    /** Whether the store kept records when its format was last checked, which is at most a second ago. Never blocks. */
    public boolean areKept() {
        return store.records().isPresent();
    }

    /** As {@link #areKept}, but a "no" is checked with the store, which another process may have just upgraded. */
    public boolean areKeptNow() {
        if (!areKept()) {
            store.checkFormat();
        }
        return areKept();
    }

    /** The refusal of a feature that an older release would pass over, or that a store without records cannot hold. */
    public static ShortenerException needsUpgrade(String feature) {
        return new ShortenerException(
                Problem.INVALID_REQUEST,
                "This store cannot hold " + feature + ". If it is in format 1, run the upgrade command once no instance"
                        + " of release 1.0.0 uses it.");
    }

    /** Refuses a feature that needs records, unless the store keeps them now. */
    public void require(String feature) {
        if (!areKeptNow()) {
            throw needsUpgrade(feature);
        }
    }

    /** As {@link #require}, for a feature that also needs the store's logs. */
    public void requireWithLogs(String feature) {
        if (!areKeptNow() || store.logs().isEmpty()) {
            throw needsUpgrade(feature);
        }
    }

    /** The record with this name, in a call that is shared with other callers. */
    public CompletableFuture<Optional<StoredRecord>> findAsync(RecordKind kind, String name) {
        return areKept() ? requireNonNull(finders.get(kind)).submit(name) : completedFuture(Optional.empty());
    }

    public Optional<StoredRecord> find(RecordKind kind, String name) {
        return find(kind, List.of(name)).get(0);
    }

    /** One result for each name, in order. */
    public List<Optional<StoredRecord>> find(RecordKind kind, List<String> names) {
        Map<String, StoredRecord> found = new HashMap<>();
        List<String> distinct = names.stream().distinct().toList();
        store.records().ifPresent(port -> {
            for (List<String> some : Slices.of(distinct, Limits.STORE_CALL)) {
                found.putAll(port.find(kind.id(), some, clock.instant()));
            }
        });
        return names.stream().map(name -> Optional.ofNullable(found.get(name))).toList();
    }

    /** The next records of a kind, in the order of their names. */
    public Page<StoredRecord, String> page(RecordKind kind, @Nullable String after) {
        return page(kind, after, Limits.STORE_CALL);
    }

    public Page<StoredRecord, String> page(RecordKind kind, @Nullable String after, int limit) {
        return store.records()
                .map(port -> port.page(kind.id(), after, limit, clock.instant()))
                .orElseGet(() -> new Page<>(List.of(), null));
    }

    /** Every record of a kind that has few, in the order of their names. */
    public List<StoredRecord> all(RecordKind kind) {
        List<StoredRecord> all = new ArrayList<>();
        String after = null;
        do {
            Page<StoredRecord, String> page = page(kind, after);
            all.addAll(page.items());
            after = page.next();
        } while (after != null);
        return all;
    }

    /** Stores the record unless its name is taken, and returns the record that was there first, or else itself. */
    public StoredRecord insertOne(StoredRecord record) {
        return insert(List.of(record)).get(0);
    }

    /** As {@link #insertOne}, and tells whether the name was free. */
    public boolean insertIfNew(StoredRecord record) {
        return insertOne(record).version().equals(record.version());
    }

    /** As {@link #insertOne}, in a call that is shared with other callers. */
    public CompletableFuture<StoredRecord> insertAsync(StoredRecord record) {
        return inserter.submit(record);
    }

    /**
     * Stores each of up to {@link Limits#STORE_CALL} records unless its name is taken, or it has lapsed already.
     *
     * @return for each, in order, the record that was there first, or else itself
     */
    public List<StoredRecord> insert(List<StoredRecord> records) {
        Instant now = clock.instant();
        List<StoredRecord> live =
                records.stream().filter(each -> !each.isLapsedAt(now)).toList();
        Iterator<StoredRecord> stored = store.records()
                .filter(port -> !live.isEmpty())
                .map(port -> port.insert(live, now))
                .orElse(live)
                .iterator();
        return records.stream()
                .map(each -> each.isLapsedAt(now) ? each : stored.next())
                .toList();
    }

    /**
     * Stores a record that takes access away, which a full store still accepts.
     *
     * @return the record that was there first, or else itself
     */
    public StoredRecord insertEvenIfFull(StoredRecord record) {
        Instant now = clock.instant();
        return store.records()
                .filter(port -> !record.isLapsedAt(now))
                .map(port -> port.insertEvenIfFull(record, now))
                .orElse(record);
    }

    /**
     * As {@link #insertEvenIfFull}, but merges the record into one that has its name already. The merge starts again
     * if another writer came first.
     *
     * @param merge makes a record with a new version out of the stored one
     */
    public void upsert(StoredRecord record, UnaryOperator<StoredRecord> merge) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            StoredRecord stored = insertEvenIfFull(record);
            if (stored.version().equals(record.version()) || replace(merge.apply(stored), stored.version())) {
                return;
            }
        }
        throw contended();
    }

    /**
     * Changes a record if it exists, and starts again if another writer came first.
     *
     * @param change makes a record with a new version out of the stored one, or returns that to leave it
     * @return the record as it was before
     */
    public Optional<StoredRecord> update(RecordKind kind, String name, UnaryOperator<StoredRecord> change) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Optional<StoredRecord> stored = find(kind, name);
            StoredRecord next = stored.map(change).orElse(null);
            if (next == null
                    || next.equals(stored.orElseThrow())
                    || replace(next, stored.orElseThrow().version())) {
                return stored;
            }
        }
        throw contended();
    }

    /** Removes a record in whichever version, and returns it. */
    public Optional<StoredRecord> remove(RecordKind kind, String name) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Optional<StoredRecord> stored = find(kind, name);
            if (stored.isEmpty() || delete(stored.get())) {
                return stored;
            }
        }
        throw contended();
    }

    /** Removes the record, unless it has changed. Returns whether it is gone. */
    public boolean delete(StoredRecord record) {
        return store.records()
                .filter(port -> port.delete(record.kind(), record.name(), record.version(), clock.instant())
                        == UrlRepository.Written.CHANGED)
                .isEmpty();
    }

    /** Returns whether the record had the expected version, and so was replaced. */
    public boolean replace(StoredRecord record, String expectedVersion) {
        return store.records()
                .filter(port -> port.replace(record, expectedVersion, clock.instant()) == UrlRepository.Written.DONE)
                .isPresent();
    }

    private static StoreUnavailableException contended() {
        return new StoreUnavailableException("Too many changes are being made to one record at once. Try again.");
    }
}
