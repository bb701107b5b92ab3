package dev.shortener.sql.internal;

import java.util.List;
import java.util.Optional;

/**
 * The table {@code addresses}. A link can have millions of rows there, too many to delete in one transaction. So a deleted
 * link's id waits in {@code dropped_scopes}, and sweeps delete its rows.
 */
final class AddressTable {

    private static final int ROWS_PER_SWEEP = 5000;

    private AddressTable() {}

    /** Settles the addresses that these scopes were offered. */
    static void add(Sql sql, List<ScopeRow> scopes) {
        scopes.forEach(scope -> scope.addresses()
                .settle(hashes -> sql.runIn(
                        "INSERT INTO {addresses} (scope, hash) VALUES (?1, ?*) ON CONFLICT DO NOTHING",
                        hashes,
                        scope.id())));
    }

    /** To be called while the scopes still have their rows. */
    static void drop(Sql sql, List<Long> scopes) {
        sql.runIn(
                "INSERT INTO {dropped_scopes} (scope) SELECT id FROM {scopes} WHERE id IN (?*) AND uniques > "
                        + AddressCount.FEW,
                scopes);
    }

    /** The greatest id that may still have rows without having a link. */
    static long lastDropped(Sql sql) {
        return sql.number("SELECT max(scope) FROM {dropped_scopes}");
    }

    /** Deletes some rows of a dropped scope, and tells whether more may be waiting. */
    static boolean sweep(Sql sql) {
        long scope = lastDropped(sql);
        if (scope == 0) {
            return false;
        }
        Optional<Long> last = sql.find(
                "SELECT hash FROM {addresses} WHERE scope = ? ORDER BY hash LIMIT 1 OFFSET " + ROWS_PER_SWEEP,
                row -> row.getLong(1),
                scope);
        sql.run("DELETE FROM {addresses} WHERE scope = ? AND hash <= ?", scope, last.orElse(Long.MAX_VALUE));
        if (last.isEmpty()) {
            sql.run("DELETE FROM {dropped_scopes} WHERE scope = ?", scope);
        }
        return true;
    }
}
