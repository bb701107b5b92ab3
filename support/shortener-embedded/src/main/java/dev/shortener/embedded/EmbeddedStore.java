package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.IdGenerator;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.UrlRepository;
import java.nio.file.Path;

/**
 * A store in a folder, with nothing to set up. An acknowledged write survives the end of the process, however abrupt; a
 * power cut can undo the last ones. Several processes on one machine can use a folder at once. It starts no thread.
 */
public final class EmbeddedStore implements Store {
    private final Database database;

    EmbeddedStore(Database database) {
        this.database = database;
    }

    /**
     * Opens the store in a folder on a local disk, and makes both if they are missing.
     *
     * @throws StoreUnavailableException if the folder cannot be written, or its {@code shortener.db} is something else
     *     or comes from a later release
     */
    public static EmbeddedStore open(Path dataDir) {
        return new EmbeddedStore(Database.open(DataFile.in(dataDir)));
    }

    /**
     * As {@link #open}, but makes nothing.
     *
     * @throws StoreUnavailableException also if the folder has no store
     */
    public static EmbeddedStore openExisting(Path dataDir) {
        return new EmbeddedStore(Database.open(DataFile.existingIn(dataDir)));
    }

    @Override
    public UrlRepository urls() {
        return new SqliteUrls(database);
    }

    @Override
    public StatsRepository stats() {
        return new SqliteStats(database);
    }

    @Override
    public IdGenerator ids() {
        return new SqliteIds(database);
    }

    @Override
    public KeyRepository keys() {
        return new SqliteKeys(database);
    }

    @Override
    public MetaRepository meta() {
        return new SqliteMeta(database);
    }

    @Override
    public void checkHealth() {
        database.change(sql -> sql.update("UPDATE totals SET probes = probes + 1"));
    }

    /** Waits for the calls in progress. Later ones throw {@link StoreUnavailableException}. */
    @Override
    public void close() {
        database.close();
    }
}
