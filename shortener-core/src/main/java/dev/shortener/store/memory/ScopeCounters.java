package dev.shortener.store.memory;

import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The statistics of one link, one tag or the whole service. */
final class ScopeCounters {
    private final int nameLimit;
    private final Map<Dimension, Map<String, Long>> dimensions = new EnumMap<>(Dimension.class);
    private final Set<Long> addresses = new HashSet<>();
    private final ScopeDetail detail = new ScopeDetail();
    private long visitors;
    private boolean restored;

    ScopeCounters(Scope.Kind kind) {
        nameLimit = kind.nameLimit();
    }

    ScopeDetail detail() {
        return detail;
    }

    long visitors() {
        return visitors;
    }

    void add(long moreVisitors, Map<Row, Long> rows, Set<Long> moreAddresses) {
        visitors += moreVisitors;
        addresses.addAll(moreAddresses);
        rows.forEach(
                (row, count) -> names(row).merge(hasRoomFor(row) ? row.name() : Dimension.OTHER, count, Long::sum));
    }

    /** Adds a backup's counts without the limit on names. Only the first call adds anything, and returns true. */
    boolean restore(Counts counts) {
        if (restored) {
            return false;
        }
        restored = true;
        visitors += counts.visitors();
        counts.rows().forEach((row, count) -> names(row).merge(row.name(), count, Long::sum));
        return true;
    }

    Counts read(Set<Dimension> wanted) {
        Map<Row, Long> rows = new HashMap<>();
        for (Dimension dimension : wanted) {
            dimensions
                    .getOrDefault(dimension, Map.of())
                    .forEach((name, count) -> rows.put(new Row(dimension, name), count));
        }
        return new Counts(visitors, addresses.size(), rows);
    }

    void dropOldHours(Instant now) {
        long oldest = now.minus(Dimension.HOUR_LIFETIME).getEpochSecond() / 60;
        dimensions.computeIfPresent(Dimension.HOUR, (dimension, hours) -> {
            hours.keySet().removeIf(minute -> Long.parseLong(minute) < oldest);
            return hours;
        });
    }

    private boolean hasRoomFor(Row row) {
        Map<String, Long> names = names(row);
        int taken = names.size() - (names.containsKey(Dimension.OTHER) ? 1 : 0);
        return !row.dimension().capped() || names.containsKey(row.name()) || taken < nameLimit;
    }

    private Map<String, Long> names(Row row) {
        return dimensions.computeIfAbsent(row.dimension(), dimension -> new HashMap<>());
    }
}
