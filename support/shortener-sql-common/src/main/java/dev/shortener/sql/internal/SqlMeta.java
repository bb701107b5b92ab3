package dev.shortener.sql.internal;

import dev.shortener.store.MetaRepository;
import java.util.Optional;

/** The core's shared values in SQL. */
final class SqlMeta implements MetaRepository {
    private static final String INSERT = "INSERT INTO {meta} (name, value) VALUES (?, ?) ON CONFLICT (name) DO ";

    private final Transactions database;

    SqlMeta(Transactions database) {
        this.database = database;
    }

    @Override
    public Optional<String> get(String name) {
        return database.read(sql -> find(sql, name));
    }

    @Override
    public String putIfAbsent(String name, String value) {
        return database.write(sql -> {
            sql.run(INSERT + "NOTHING", name, value);
            return find(sql, name).orElseThrow();
        });
    }

    @Override
    public void put(String name, String value) {
        database.change(sql -> sql.run(INSERT + "UPDATE SET value = excluded.value", name, value));
    }

    private static Optional<String> find(Sql sql, String name) {
        return sql.find("SELECT value FROM {meta} WHERE name = ?", row -> row.getString(1), name);
    }
}
