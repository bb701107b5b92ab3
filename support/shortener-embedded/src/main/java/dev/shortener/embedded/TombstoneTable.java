package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.Tombstone;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table {@code tombstones} as of one moment. An expiring link's tombstone is stored with the link, so a tombstone
 * is visible only from when its link is gone until it lapses.
 */
final class TombstoneTable {
    private record Scanned(Tombstone tombstone, long id, boolean visible) {}

    private static final String COLUMNS = "code, token_hash, creator, request_id, until";
    private static final String IS_VISIBLE = "until > ?2 AND NOT EXISTS (SELECT 1 FROM links"
            + " WHERE links.code = tombstones.code COLLATE NOCASE AND links.code = tombstones.code AND "
            + LinkTable.EXISTS
            + ")";

    private final Sql sql;
    private final long now;

    TombstoneTable(Sql sql, Instant now) {
        this.sql = sql;
        this.now = now.toEpochMilli();
    }

    List<Tombstone> inAnyCase(Code code) {
        return sql.list(
                "SELECT " + COLUMNS + " FROM tombstones WHERE code = ?1 COLLATE NOCASE AND " + IS_VISIBLE,
                TombstoneTable::tombstone,
                code.key(),
                now);
    }

    /** Replaces the code's tombstone, with nothing where {@code tombstone} is null. */
    void set(Code code, @Nullable Tombstone tombstone) {
        if (tombstone == null) {
            sql.update("DELETE FROM tombstones WHERE " + LinkTable.HAS_CODE, code.key());
        } else {
            sql.update(
                    "REPLACE INTO tombstones (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?)",
                    code.key(),
                    tombstone.tokenHash(),
                    tombstone.creator(),
                    tombstone.requestId(),
                    tombstone.until().toEpochMilli());
        }
    }

    Page<Tombstone, String> page(@Nullable String cursor, int limit) {
        List<Scanned> read = sql.list(
                "SELECT " + COLUMNS + ", id, " + IS_VISIBLE + " FROM tombstones WHERE id > ?1 ORDER BY id LIMIT ?3",
                row -> new Scanned(tombstone(row), row.getLong(6), row.getBoolean(7)),
                cursor == null ? 0 : Long.parseLong(cursor),
                now,
                limit);
        return new Page<>(
                read.stream().filter(Scanned::visible).map(Scanned::tombstone).toList(),
                read.size() == limit ? Long.toString(read.get(limit - 1).id()) : null);
    }

    /** Deletes some lapsed tombstones, and tells whether more may be waiting. */
    boolean sweep(int limit) {
        return sql.update(
                        "DELETE FROM tombstones WHERE id IN (SELECT id FROM tombstones WHERE until <= ? LIMIT ?)",
                        now,
                        limit)
                == limit;
    }

    private static Tombstone tombstone(ResultSet row) throws SQLException {
        return new Tombstone(
                Code.ofKey(row.getString(1)),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                Instant.ofEpochMilli(row.getLong(5)));
    }
}
