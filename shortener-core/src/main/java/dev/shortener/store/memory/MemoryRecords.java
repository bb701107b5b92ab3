package dev.shortener.store.memory;

import dev.shortener.internal.Text;
import dev.shortener.store.Page;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records. A lapsed record stays here until a sweep, but is never returned. */
final class MemoryRecords implements RecordRepository {
    private final Map<String, NavigableMap<String, StoredRecord>> byKind = new HashMap<>();
    private final NavigableSet<StoredRecord> byLapse =
            new TreeSet<>(Comparator.comparing(StoredRecord::until, Comparator.nullsLast(Comparator.naturalOrder()))
                    .thenComparing(StoredRecord::kind)
                    .thenComparing(StoredRecord::name));

    @Override
    public synchronized List<StoredRecord> insert(List<StoredRecord> records, Instant now) {
        List<StoredRecord> holders = new ArrayList<>();
        for (StoredRecord record : records) {
            Optional<StoredRecord> first = get(record.kind(), record.name(), now);
            if (first.isEmpty()) {
                put(record);
            }
            holders.add(first.orElse(record));
        }
        return holders;
    }

    @Override
    public synchronized Map<String, StoredRecord> find(String kind, List<String> names, Instant now) {
        Map<String, StoredRecord> found = new HashMap<>();
        names.forEach(name -> get(kind, name, now).ifPresent(record -> found.put(name, record)));
        return found;
    }

    @Override
    public synchronized Written replace(StoredRecord record, String expectedVersion, Instant now) {
        StoredRecord stored = get(record.kind(), record.name(), now).orElse(null);
        if (stored == null) {
            return Written.GONE;
        }
        if (!stored.version().equals(expectedVersion)) {
            return stored.version().equals(record.version()) ? Written.DONE : Written.CHANGED;
        }
        put(record);
        return Written.DONE;
    }

    @Override
    public synchronized Written delete(String kind, String name, String expectedVersion, Instant now) {
        StoredRecord stored = get(kind, name, now).orElse(null);
        if (stored == null) {
            return Written.GONE;
        }
        if (!stored.version().equals(expectedVersion)) {
            return Written.CHANGED;
        }
        remove(stored);
        return Written.DONE;
    }

    @Override
    public synchronized Page<StoredRecord, String> page(String kind, @Nullable String after, int limit, Instant now) {
        List<StoredRecord> items = new ArrayList<>();
        Iterator<StoredRecord> rest =
                ofKind(kind).tailMap(after == null ? "" : after, false).values().iterator();
        String last = null;
        for (int seen = 0; seen < limit && rest.hasNext(); seen++) {
            StoredRecord record = rest.next();
            last = record.name();
            if (!record.isLapsedAt(now)) {
                items.add(record);
            }
        }
        return new Page<>(items, rest.hasNext() ? last : null);
    }

    /** Reclaims some lapsed records, and tells whether more are waiting. */
    synchronized boolean sweep(int limit, Instant now) {
        lapsed(now).limit(limit).toList().forEach(this::remove);
        return lapsed(now).findAny().isPresent();
    }

    private Optional<StoredRecord> get(String kind, String name, Instant now) {
        return Optional.ofNullable(ofKind(kind).get(name)).filter(record -> !record.isLapsedAt(now));
    }

    private void put(StoredRecord record) {
        StoredRecord old = ofKind(record.kind()).put(record.name(), record);
        if (old != null) {
            byLapse.remove(old);
        }
        byLapse.add(record);
    }

    private void remove(StoredRecord record) {
        ofKind(record.kind()).remove(record.name());
        byLapse.remove(record);
    }

    private Stream<StoredRecord> lapsed(Instant now) {
        return byLapse.stream().takeWhile(record -> record.isLapsedAt(now));
    }

    private NavigableMap<String, StoredRecord> ofKind(String kind) {
        return byKind.computeIfAbsent(kind, absent -> new TreeMap<>(Text.BYTE_ORDER));
    }
}
