package dev.shortener.embedded;

import dev.shortener.store.IdGenerator;

/** The id counter on SQLite. */
final class SqliteIds implements IdGenerator {
    private final Database database;

    SqliteIds(Database database) {
        this.database = database;
    }

    @Override
    public long lease(int count) {
        return database.write(sql -> sql.number("UPDATE totals SET next_id = next_id + ? RETURNING next_id", count))
                - count;
    }

    @Override
    public void advanceTo(long next) {
        database.change(sql -> sql.update("UPDATE totals SET next_id = max(next_id, ?)", next));
    }
}
