package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The detail in SQL. */
final class SqlDetails implements DetailRepository {

    private final Transactions database;

    SqlDetails(Transactions database) {
        this.database = database;
    }

    @Override
    public List<Found> read(int partition, List<Stretch> stretches, int maxBytes, Instant now) {
        return database.read(sql -> {
            Map<Scope, ScopeRow> rows = new ScopeTable(sql, now)
                    .find(stretches.stream().map(Stretch::scope).toList());
            DetailTables tables = new DetailTables(sql, rows.values());
            Set<Long> withDays = tables.withDays();
            return Found.ofFirst(
                    stretches,
                    maxBytes,
                    (stretch, left) -> idOf(stretch.scope(), rows)
                            .map(id -> withDays.contains(id)
                                    ? tables.read(id, stretch, left)
                                    : new Found(tables.log(id), Collections.emptySortedMap(), false))
                            .orElse(Found.NOTHING));
        });
    }

    /** A link that has expired stays due until its sweep, which comes first. */
    @Override
    public List<Boolean> rewrite(int partition, List<Rewrite> rewrites, LocalDate keptFrom, Instant now) {
        return database.write(sql -> {
            Map<Scope, ScopeRow> rows = new ScopeTable(sql, now)
                    .find(rewrites.stream().map(Rewrite::scope).toList());
            DetailTables tables = new DetailTables(sql, rows.values());
            List<Boolean> written = rewrites.stream()
                    .map(rewrite -> idOf(rewrite.scope(), rows)
                            .map(id -> tables.rewrite(id, rewrite, keptFrom))
                            .orElse(true))
                    .toList();
            sql.run("DELETE FROM {detail_sizes} WHERE day < ?", keptFrom.toEpochDay());
            return written;
        });
    }

    @Override
    public List<Scope> due(int partition, LocalDate keptFrom, int limit) {
        return database.read(sql -> sql.list("""
                SELECT code, name FROM {detail_logs} d LEFT JOIN {links} ON id = d.scope LEFT JOIN {tags} t ON t.scope = d.scope
                WHERE first_day < ? LIMIT ?""", SqlDetails::scopeIn, keptFrom.toEpochDay(), limit));
    }

    @Override
    public Map<LocalDate, Long> sizes(int partition) {
        return database.read(sql -> sql
                .list(
                        "SELECT day, bytes FROM {detail_sizes}",
                        row -> Map.entry(LocalDate.ofEpochDay(row.getLong(1)), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private static Scope scopeIn(ResultSet row) throws SQLException {
        String code = row.getString(1);
        String tag = row.getString(2);
        return code != null ? Scope.link(Code.ofKey(code)) : tag != null ? Scope.tag(tag) : Scope.SERVICE;
    }

    /** Empty for a scope that has counted nothing, and so can have no detail. */
    private static Optional<Long> idOf(Scope scope, Map<Scope, ScopeRow> rows) {
        return Optional.ofNullable(rows.get(scope)).filter(ScopeRow::isStored).map(ScopeRow::id);
    }
}
