package dev.shortener.embedded;

import dev.shortener.store.KeyRepository;
import dev.shortener.store.StoredKey;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** API keys on SQLite. */
final class SqliteKeys implements KeyRepository {
    private final Database database;

    SqliteKeys(Database database) {
        this.database = database;
    }

    @Override
    public void insert(StoredKey key) {
        database.change(sql -> sql.update(
                "INSERT OR IGNORE INTO api_keys VALUES (?, ?)", key.id(), AttributeBlob.encode(key.attributes())));
    }

    @Override
    public Optional<StoredKey> find(String id) {
        return database.read(sql -> sql.find("SELECT id, attributes FROM api_keys WHERE id = ?", SqliteKeys::key, id));
    }

    @Override
    public List<StoredKey> all() {
        return database.read(sql -> sql.list("SELECT id, attributes FROM api_keys", SqliteKeys::key));
    }

    @Override
    public void delete(String id) {
        database.change(sql -> sql.update("DELETE FROM api_keys WHERE id = ?", id));
    }

    private static StoredKey key(ResultSet row) throws SQLException {
        return new StoredKey(row.getString(1), AttributeBlob.decode(row.getBytes(2)));
    }
}
