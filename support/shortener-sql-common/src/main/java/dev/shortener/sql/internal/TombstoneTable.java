package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.Tombstone;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table {@code tombstones}. {@link CodeHolders} tells which of its rows count. */
final class TombstoneTable {

    private static final String COLUMNS = "code, token_hash, creator, request_id, until";

    private TombstoneTable() {}

    static List<Tombstone> inAnyCase(Sql sql, Collection<Code> codes) {
        return sql.listIn(
                "SELECT " + COLUMNS + " FROM {tombstones} WHERE folded IN (?*)",
                TombstoneTable::read,
                codes.stream().map(Code::folded).toList());
    }

    /** Deletes the tombstones of some codes, and then stores some that are of those codes or of codes that had none. */
    static void replace(Sql sql, Collection<Code> codes, Collection<Tombstone> tombstones) {
        sql.runEach(
                "DELETE FROM {tombstones} WHERE folded = ? AND code = ?",
                codes,
                code -> Sql.row(code.folded(), code.key()));
        AtomicLong lastId = new AtomicLong(tombstones.isEmpty() ? 0 : sql.number("SELECT max(id) FROM {tombstones}"));
        sql.runEach(
                "INSERT INTO {tombstones} (id, " + COLUMNS + ", folded) VALUES (?, ?, ?, ?, ?, ?, ?)",
                tombstones,
                each -> Sql.row(
                        lastId.incrementAndGet(),
                        each.code().key(),
                        each.tokenHash(),
                        each.creator(),
                        each.requestId(),
                        each.until().toEpochMilli(),
                        each.code().folded()));
    }

    /** Replaces one code's tombstone, with nothing where {@code tombstone} is null. */
    static void set(Sql sql, Code code, @Nullable Tombstone tombstone) {
        replace(sql, List.of(code), Stream.ofNullable(tombstone).toList());
    }

    static Page<Tombstone, String> page(Sql sql, @Nullable String cursor, int limit, Instant now) {
        List<Map.Entry<Long, Tombstone>> rows = sql.list(
                "SELECT " + COLUMNS + ", id FROM {tombstones} WHERE id > ? ORDER BY id LIMIT ?",
                row -> Map.entry(row.getLong(6), read(row)),
                cursor == null ? 0 : Long.parseLong(cursor),
                limit);
        List<Tombstone> unlapsed = rows.stream()
                .map(Map.Entry::getValue)
                .filter(each -> each.until().isAfter(now))
                .toList();
        Map<Code, LinkHead> links =
                LinkTable.existing(sql, unlapsed.stream().map(Tombstone::code).toList(), now);
        return new Page<>(
                unlapsed.stream()
                        .filter(each -> !links.containsKey(each.code()))
                        .toList(),
                rows.size() == limit ? Long.toString(rows.get(limit - 1).getKey()) : null);
    }

    /** Deletes some lapsed tombstones, and tells whether more may be waiting. */
    static boolean sweep(Sql sql, int limit, Instant now) {
        List<Long> lapsed = sql.list(
                "SELECT id FROM {tombstones} WHERE until <= ? LIMIT ?",
                row -> row.getLong(1),
                now.toEpochMilli(),
                limit);
        sql.runIn("DELETE FROM {tombstones} WHERE id IN (?*)", lapsed);
        return lapsed.size() == limit;
    }

    private static Tombstone read(ResultSet row) throws SQLException {
        return new Tombstone(
                Code.ofKey(row.getString(1)),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                Instant.ofEpochMilli(row.getLong(5)));
    }
}
