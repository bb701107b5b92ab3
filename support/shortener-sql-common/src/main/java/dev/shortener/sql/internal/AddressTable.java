package dev.shortener.sql.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
        List<Map.Entry<Long, Long>> fresh = new ArrayList<>();
        for (ScopeRow scope : scopes) {
            scope.addresses()
                    .settle(hashes -> sql.listIn(
                            "SELECT hash FROM {addresses} WHERE scope = ? AND hash IN (?*)",
                            row -> row.getLong(1),
                            hashes,
                            scope.id()))
                    .forEach(hash -> fresh.add(Map.entry(scope.id(), hash)));
        }
        sql.runEach(
                "INSERT INTO {addresses} (scope, hash) VALUES (?, ?)",
                fresh,
                each -> Sql.row(each.getKey(), each.getValue()));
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
