package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.store.DetailRepository;
import dev.shortener.store.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The detail on SQLite. */
final class SqliteDetails implements DetailRepository {

    private final Database database;

    SqliteDetails(Database database) {
        this.database = database;
    }

    @Override
    public List<Found> read(int partition, List<Stretch> stretches, int maxBytes, Instant now) {
        return database.read(sql -> Found.ofFirst(
                stretches,
                maxBytes,
                (stretch, left) -> tablesOf(sql, stretch.scope(), now)
                        .map(tables -> tables.read(stretch, left))
                        .orElse(Found.NOTHING)));
    }

    /** A link that has expired stays due until its sweep, which comes first. */
    @Override
    public List<Boolean> rewrite(int partition, List<Rewrite> rewrites, LocalDate keptFrom, Instant now) {
        return database.write(sql -> {
            List<Boolean> written = rewrites.stream()
                    .map(rewrite -> tablesOf(sql, rewrite.scope(), now)
                            .map(tables -> tables.rewrite(rewrite, keptFrom))
                            .orElse(true))
                    .toList();
            sql.update("DELETE FROM detail_sizes WHERE day < ?", keptFrom.toEpochDay());
            return written;
        });
    }

    @Override
    public List<Scope> due(int partition, LocalDate keptFrom, int limit) {
        return database.read(sql -> sql.list("""
                SELECT code, name FROM detail_logs LEFT JOIN links ON id = detail_logs.scope LEFT JOIN tags USING (scope)
                WHERE first_day < ? LIMIT ?""", SqliteDetails::scopeIn, keptFrom.toEpochDay(), limit));
    }

    @Override
    public Map<LocalDate, Long> sizes(int partition) {
        return database.read(sql -> sql
                .list(
                        "SELECT day, bytes FROM detail_sizes",
                        row -> Map.entry(LocalDate.ofEpochDay(row.getLong(1)), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private static Scope scopeIn(ResultSet row) throws SQLException {
        String code = row.getString(1);
        String tag = row.getString(2);
        return code != null ? Scope.link(Code.ofKey(code)) : tag != null ? Scope.tag(tag) : Scope.SERVICE;
    }

    /** Empty for a scope that has counted nothing, since no delete would take its detail along. */
    private static Optional<DetailTables> tablesOf(Sql sql, Scope scope, Instant now) {
        return ScopeRow.find(sql, scope, now).filter(ScopeRow::isStored).map(row -> new DetailTables(sql, row.id()));
    }
}
