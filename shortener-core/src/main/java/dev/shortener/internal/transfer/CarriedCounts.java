package dev.shortener.internal.transfer;

import dev.shortener.internal.CounterRows;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Converts statistics for a backup and back. A store cannot export its visitors' address hashes, so unique visitors
 * travel as a plain number.
 */
final class CarriedCounts {
    private static final List<Row> UNKNOWNS = Arrays.stream(Dimension.values())
            .filter(dimension -> dimension.capped() && dimension.addsToTotals())
            .map(breakdown -> new Row(breakdown, Visitor.UNKNOWN))
            .toList();

    private CarriedCounts() {}

    /** From a store, for a backup. */
    static Counts pack(Counts stored) {
        Map<Row, Long> rows = new HashMap<>(stored.rows());
        rows.remove(CounterRows.CARRIED_UNIQUE);
        return new Counts(stored.visitors(), CounterRows.uniqueVisitors(stored), rows);
    }

    /** From a backup, for a store, less the hours that it would no longer keep. */
    static Counts unpack(Counts packed, Instant now) {
        long oldest = now.minus(Dimension.HOUR_LIFETIME).getEpochSecond() / 60;
        Map<Row, Long> rows = new HashMap<>(packed.rows());
        rows.keySet().removeIf(row -> row.dimension() == Dimension.HOUR && Long.parseLong(row.name()) < oldest);
        if (packed.uniqueVisitors() > 0) {
            rows.put(CounterRows.CARRIED_UNIQUE, packed.uniqueVisitors());
        }
        return new Counts(packed.visitors(), 0, rows);
    }

    /** Visitors of whom nothing else is known: they are in every breakdown, and on no day. */
    static Counts ofUnknown(long visitors) {
        return visitors == 0
                ? Counts.NONE
                : new Counts(visitors, 0, UNKNOWNS.stream().collect(Collectors.toMap(row -> row, row -> visitors)));
    }
}
