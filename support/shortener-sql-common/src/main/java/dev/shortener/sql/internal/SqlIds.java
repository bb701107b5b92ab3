package dev.shortener.sql.internal;

import dev.shortener.store.IdGenerator;

/** The id counter in SQL. */
final class SqlIds implements IdGenerator {
    private final Transactions database;

    SqlIds(Transactions database) {
        this.database = database;
    }

    @Override
    public long lease(int count) {
        return database.write(sql -> {
            long first = sql.number("SELECT next_id FROM {totals}");
            sql.run("UPDATE {totals} SET next_id = ?", first + count);
            return first;
        });
    }

    @Override
    public void advanceTo(long next) {
        database.change(sql -> sql.run("UPDATE {totals} SET next_id = ?1 WHERE next_id < ?1", next));
    }
}
