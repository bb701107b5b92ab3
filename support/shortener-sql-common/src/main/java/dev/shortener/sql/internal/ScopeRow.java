package dev.shortener.sql.internal;

import dev.shortener.internal.Verdicts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The statistics of one link, one tag or the service: a row of {@code scopes}, as {@link ScopeTable} reads and saves it. */
final class ScopeRow {

    private final long id;
    private final boolean stored;
    private final CounterBlob counters;
    private final AddressCount addresses;
    private long visitors;
    private @Nullable LinkHead link;
    private boolean changed;
    private boolean needsSweep;

    /** Of a scope that has no row yet. */
    ScopeRow(long id) {
        this.id = id;
        this.stored = false;
        this.counters = new CounterBlob(new byte[0]);
        this.addresses = new AddressCount(0, new byte[0]);
    }

    /** From the columns {@code id, visitors, uniques, few_addresses, counters}. */
    ScopeRow(ResultSet row) throws SQLException {
        this.id = row.getLong(1);
        this.stored = true;
        this.visitors = row.getLong(2);
        this.addresses = new AddressCount(row.getLong(3), row.getBytes(4));
        this.counters = new CounterBlob(row.getBytes(5));
    }

    long id() {
        return id;
    }

    /** Whether it had a row when it was read. */
    boolean isStored() {
        return stored;
    }

    boolean isChanged() {
        return changed;
    }

    long visitors() {
        return visitors;
    }

    AddressCount addresses() {
        return addresses;
    }

    ScopeRow of(LinkHead owner) {
        link = owner;
        return this;
    }

    /** Empty for a tag and the service. */
    Optional<LinkHead> link() {
        return Optional.ofNullable(link);
    }

    /** What a visit to this scope's link is checked against. */
    Optional<Verdicts.Link> toCheck() {
        return link().map(head -> new Verdicts.Link(head.version(), head.maxVisits(), visitors));
    }

    void add(long moreVisitors, Map<Row, Long> rows, Set<Long> moreAddresses, int nameLimit) {
        if (moreVisitors == 0 && rows.isEmpty() && moreAddresses.isEmpty()) {
            return;
        }
        changed = true;
        needsSweep |= counters.names(Dimension.HOUR) == 0;
        visitors += moreVisitors;
        counters.add(rows, nameLimit);
        addresses.offer(moreAddresses);
    }

    /** The row's own numbers, which lack the days that a sweep has moved out. */
    Map<Row, Long> rows(Set<Dimension> dimensions) {
        Map<Row, Long> rows = new HashMap<>();
        dimensions.forEach(dimension -> rows.putAll(counters.read(dimension)));
        return rows;
    }

    /** Drops old hours, and takes out the days and returns them. Every visit rewrites this row, so it must not grow with age. */
    Map<Row, Long> tidy(long oldestHour) {
        changed = true;
        needsSweep = true;
        Map<Row, Long> hours = counters.remove(Dimension.HOUR);
        hours.keySet().removeIf(hour -> Long.parseLong(hour.name()) < oldestHour);
        counters.add(hours, Integer.MAX_VALUE);
        return counters.remove(Dimension.DAY);
    }

    /**
     * The newest hour, if no sweep is scheduled for when that has become old. A scope that is visited all the time is
     * thus swept only once in two days.
     */
    Optional<Long> hourToSweep() {
        return needsSweep
                ? counters.read(Dimension.HOUR).keySet().stream()
                        .map(hour -> Long.parseLong(hour.name()))
                        .max(Comparator.naturalOrder())
                : Optional.empty();
    }

    /** The values of all columns, in the table's order. */
    @Nullable
    Object[] columns() {
        String rankedAs = link == null || link.retired() ? null : link.code().key();
        return Sql.row(id, rankedAs, visitors, addresses.uniques(), addresses.few(), counters.bytes());
    }
}
