package dev.shortener.embedded;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.store.Page;
import dev.shortener.store.StoredRecord;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table {@code records} as of one moment. A lapsed record is absent, whether or not a sweep has deleted it. */
final class RecordTable {
    private static final int SINCE_FORMAT = 2;
    private static final String COLUMNS = "kind, name, version, attributes, until";

    private final Sql sql;
    private final Instant now;

    RecordTable(Sql sql, Instant now) {
        this.sql = sql;
        this.now = now;
    }

    /** Whether a file of this format version has the table. */
    static boolean existsIn(int version) {
        return version >= SINCE_FORMAT;
    }

    Optional<StoredRecord> find(String kind, String name) {
        return sql.find(
                        "SELECT " + COLUMNS + " FROM records WHERE kind = ? AND name = ?",
                        RecordTable::read,
                        kind,
                        name)
                .filter(record -> !record.isLapsedAt(now));
    }

    /** Stores a record in place of whatever has its kind and name. */
    void put(StoredRecord record) {
        Instant until = record.until();
        sql.update(
                "REPLACE INTO records (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?)",
                record.kind(),
                record.name(),
                record.version(),
                AttributeBlob.encode(record.attributes()),
                until == null ? null : until.toEpochMilli());
    }

    void delete(String kind, String name) {
        sql.update("DELETE FROM records WHERE kind = ? AND name = ?", kind, name);
    }

    /** Lapsed rows count toward the limit, so that a long run of them cannot make one page slow. */
    Page<StoredRecord, String> page(String kind, @Nullable String after, int limit) {
        List<StoredRecord> rows = sql.list(
                "SELECT " + COLUMNS + " FROM records WHERE kind = ? AND name > ? ORDER BY name LIMIT ?",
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
        int deleted = sql.update(
                "DELETE FROM records WHERE (kind, name) IN (SELECT kind, name FROM records WHERE until <= ? LIMIT ?)",
                now.toEpochMilli(),
                limit);
        return deleted == limit;
    }

    private static StoredRecord read(ResultSet row) throws SQLException {
        return new StoredRecord(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                AttributeBlob.decode(row.getBytes(4)),
                row.getObject(5) == null ? null : Instant.ofEpochMilli(row.getLong(5)));
    }
}
