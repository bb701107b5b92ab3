package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.store.Page;
import dev.shortener.store.StoredRecord;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The table {@code records} as of one moment. A lapsed record is absent, whether or not a sweep has deleted it. */
final class RecordTable {

    private static final String SELECT =
            "SELECT kind, name, version, attributes, until FROM {records} WHERE kind = ? AND ";
    private static final String DELETE = "DELETE FROM {records} WHERE kind = ? AND name = ?";

    private final Sql sql;
    private final Instant now;

    RecordTable(Sql sql, Instant now) {
        this.sql = sql;
        this.now = now;
    }

    /** Those that exist, by name. */
    Map<String, StoredRecord> find(String kind, List<String> names) {
        return sql.listIn(SELECT + "name IN (?*)", RecordTable::read, names, kind).stream()
                .filter(record -> !record.isLapsedAt(now))
                .collect(Collectors.toMap(StoredRecord::name, record -> record, (one, other) -> one, HashMap::new));
    }

    /** Stores distinct records in place of whatever has their kinds and names. */
    void put(List<StoredRecord> records) {
        sql.runEach(
                """
                INSERT INTO {records} (kind, name, version, attributes, until) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (kind, name) DO UPDATE SET version = excluded.version, attributes = excluded.attributes, until = excluded.until""",
                records,
                each -> Sql.row(
                        each.kind(),
                        each.name(),
                        each.version(),
                        AttributeBlob.encode(each.attributes()),
                        Times.millis(each.until())));
    }

    void delete(String kind, String name) {
        sql.run(DELETE, kind, name);
    }

    /** Lapsed rows count toward the limit, so that a long run of them cannot make one page slow. */
    Page<StoredRecord, String> page(String kind, @Nullable String after, int limit) {
        List<StoredRecord> rows = sql.list(
                SELECT + "name > ? ORDER BY name LIMIT ?",
                RecordTable::read,
                kind,
                requireNonNullElse(after, ""),
                limit + 1);
        return new Page<>(
                rows.stream().limit(limit).filter(row -> !row.isLapsedAt(now)).toList(),
                rows.size() > limit ? rows.get(limit - 1).name() : null);
    }

    /** Deletes some lapsed records, and tells whether more may be waiting. */
    boolean sweep(int limit) {
        List<Map.Entry<String, String>> lapsed = sql.list(
                "SELECT kind, name FROM {records} WHERE until <= ? LIMIT ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                now.toEpochMilli(),
                limit);
        sql.runEach(DELETE, lapsed, each -> Sql.row(each.getKey(), each.getValue()));
        return lapsed.size() == limit;
    }

    private static StoredRecord read(ResultSet row) throws SQLException {
        return new StoredRecord(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                AttributeBlob.decode(row.getBytes(4)),
                Times.millisIn(row, 5));
    }
}
