package dev.shortener.embedded;

import dev.shortener.store.MetaRepository;
import java.util.Optional;

/** The core's shared values on SQLite. */
final class SqliteMeta implements MetaRepository {
    private final Database database;

    SqliteMeta(Database database) {
        this.database = database;
    }

    @Override
    public Optional<String> get(String name) {
        return database.read(sql -> find(sql, name));
    }

    @Override
    public String putIfAbsent(String name, String value) {
        return database.write(sql -> {
            sql.update("INSERT OR IGNORE INTO meta VALUES (?, ?)", name, value);
            return find(sql, name).orElseThrow();
        });
    }

    @Override
    public void put(String name, String value) {
        database.change(sql -> sql.update("REPLACE INTO meta VALUES (?, ?)", name, value));
    }

    private static Optional<String> find(Sql sql, String name) {
        return sql.find("SELECT value FROM meta WHERE name = ?", row -> row.getString(1), name);
    }
}
