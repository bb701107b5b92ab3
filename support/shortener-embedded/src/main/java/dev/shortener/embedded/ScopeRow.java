package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.internal.DayRows;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The statistics of one link, one tag or the service: a row of {@code scopes} that is read, changed in memory, and
 * saved in the same transaction.
 */
final class ScopeRow {
    static final long SERVICE = 0;

    /**
     * The columns that a query must begin with for {@link #ScopeRow(Sql, long, ResultSet)}. All are null for a scope
     * that has no row yet.
     */
    static final String COLUMNS = "visitors, uniques, few_addresses, counters";

    /**
     * Up to this many address hashes are kept in the scope's own row. Most links have few visitors, and that saves
     * writing a second page for them.
     */
    static final int FEW_ADDRESSES = 32;

    private final Sql sql;
    private final long id;
    private final boolean stored;
    private final CounterBlob counters;
    private long visitors;
    private long uniques;
    private byte[] fewAddresses;

    ScopeRow(Sql sql, long id, ResultSet row) throws SQLException {
        byte[] blob = row.getBytes(4);
        this.sql = sql;
        this.id = id;
        this.stored = blob != null;
        this.visitors = row.getLong(1);
        this.uniques = row.getLong(2);
        this.fewAddresses = stored ? row.getBytes(3) : new byte[0];
        this.counters = new CounterBlob(stored ? blob : new byte[0]);
    }

    static ScopeRow load(Sql sql, long id) {
        return sql.list(
                        "SELECT " + COLUMNS + " FROM (SELECT 1) LEFT JOIN scopes ON id = ?",
                        row -> new ScopeRow(sql, id, row),
                        id)
                .get(0);
    }

    /** Empty for a link or a tag that does not exist. */
    static Optional<ScopeRow> find(Sql sql, Scope scope, Instant now) {
        return switch (scope.kind()) {
            case LINK -> new LinkTable(sql, now).head(Code.ofKey(scope.name())).map(LinkTable.Head::scope);
            case TAG -> TagTable.find(sql, scope.name()).map(id -> load(sql, id));
            case SERVICE -> Optional.of(load(sql, SERVICE));
        };
    }

    long id() {
        return id;
    }

    /** Whether it had a row when it was read. */
    boolean isStored() {
        return stored;
    }

    long visitors() {
        return visitors;
    }

    /** Adds to the scope and saves it. */
    void add(long moreVisitors, Map<Row, Long> rows, Set<Long> addresses, int nameLimit) {
        if (moreVisitors == 0 && rows.isEmpty() && addresses.isEmpty()) {
            return;
        }
        boolean hadHours = counters.names(Dimension.HOUR) > 0;
        visitors += moreVisitors;
        counters.add(rows, nameLimit);
        addresses.forEach(this::addAddress);
        if (!hadHours) {
            scheduleSweep();
        }
        save();
    }

    Counts read(Set<Dimension> dimensions) {
        Map<Row, Long> rows = new HashMap<>();
        dimensions.forEach(dimension -> rows.putAll(counters.read(dimension)));
        if (dimensions.contains(Dimension.DAY)) {
            sql.list(
                            "SELECT day, views FROM days WHERE scope = ?",
                            row -> Map.entry(new Row(Dimension.DAY, row.getString(1)), row.getLong(2)),
                            id)
                    .forEach(day -> rows.merge(day.getKey(), day.getValue(), Long::sum));
        }
        return new Counts(visitors, uniques, rows);
    }

    /** Both days are included. */
    long viewsBetween(LocalDate from, LocalDate to) {
        return DayRows.sum(new Counts(0, 0, counters.read(Dimension.DAY)), from, to)
                + sql.number(
                        "SELECT sum(views) FROM days WHERE scope = ? AND day BETWEEN ? AND ?",
                        id,
                        from.toString(),
                        to.toString());
    }

    /** Tidies some scopes that hold old hours, and tells whether more may be waiting. */
    static boolean sweep(Sql sql, int limit, Instant now) {
        long oldestHour = now.minus(Dimension.HOUR_LIFETIME).getEpochSecond() / 60;
        List<Long> due = sql.list("""
                DELETE FROM hour_sweeps WHERE (hour, scope) IN (SELECT hour, scope FROM hour_sweeps WHERE hour < ? LIMIT ?)
                RETURNING scope""", row -> row.getLong(1), oldestHour, limit);
        due.forEach(id -> load(sql, id).tidy(oldestHour));
        return due.size() == limit;
    }

    /**
     * Drops old hours and moves days to their own table. Every visit rewrites this row, so it must not grow with age.
     */
    private void tidy(long oldestHour) {
        if (!stored) {
            return;
        }
        Map<Row, Long> hours = counters.remove(Dimension.HOUR);
        hours.keySet().removeIf(hour -> Long.parseLong(hour.name()) < oldestHour);
        counters.add(hours, Integer.MAX_VALUE);
        counters.remove(Dimension.DAY)
                .forEach((day, views) -> sql.update(
                        "INSERT INTO days VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET views = views + excluded.views",
                        id,
                        day.name(),
                        views));
        scheduleSweep();
        save();
    }

    /**
     * Schedules a sweep for when the newest hour has become old. A scope that is visited all the time is thus swept
     * only once in two days.
     */
    private void scheduleSweep() {
        counters.read(Dimension.HOUR).keySet().stream()
                .mapToLong(hour -> Long.parseLong(hour.name()))
                .max()
                .ifPresent(newest -> sql.update("INSERT OR IGNORE INTO hour_sweeps VALUES (?, ?)", newest, id));
    }

    private void addAddress(long hash) {
        if (uniques > FEW_ADDRESSES) {
            uniques += insertAddress(hash);
            return;
        }
        ByteBuffer few = ByteBuffer.wrap(fewAddresses);
        while (few.hasRemaining()) {
            if (few.getLong() == hash) {
                return;
            }
        }
        few = ByteBuffer.allocate(fewAddresses.length + Long.BYTES)
                .put(fewAddresses)
                .putLong(hash)
                .flip();
        fewAddresses = few.array();
        if (++uniques > FEW_ADDRESSES) {
            while (few.hasRemaining()) {
                insertAddress(few.getLong());
            }
            fewAddresses = new byte[0];
        }
    }

    private int insertAddress(long hash) {
        return sql.update("INSERT OR IGNORE INTO addresses VALUES (?, ?)", id, hash);
    }

    private void save() {
        sql.update(
                stored
                        ? "UPDATE scopes SET visitors = ?2, uniques = ?3, few_addresses = ?4, counters = ?5 WHERE id = ?1"
                        : "INSERT INTO scopes VALUES (?1, (SELECT code FROM links WHERE id = ?1 AND NOT retired), ?2, ?3, ?4, ?5)",
                id,
                visitors,
                uniques,
                fewAddresses,
                counters.bytes());
    }
}
