package dev.shortener.embedded;

import dev.shortener.Experimental;
import dev.shortener.StoreUnavailableException;
import dev.shortener.store.IdGenerator;
import dev.shortener.store.KeyRepository;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.ReportStore;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoreFormat;
import dev.shortener.store.UrlRepository;
import java.nio.file.Path;
import java.util.Optional;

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
     * Opens the store in a folder on a local disk, and makes both if they are missing. A file in an older format is
     * upgraded, after which earlier releases cannot open it. If another process has that file open, it keeps its format
     * and a warning is logged.
     *
     * @throws StoreUnavailableException if the folder cannot be written, or its {@code shortener.db} is something else
     *     or comes from a later release
     */
    public static EmbeddedStore open(Path dataDir) {
        return new EmbeddedStore(Database.open(DataFile.in(dataDir)));
    }

    /**
     * As {@link #open}, but makes nothing and leaves an older format as it is.
     *
     * @throws StoreUnavailableException also if the folder has no store
     */
    public static EmbeddedStore openExisting(Path dataDir) {
        return new EmbeddedStore(Database.openAsItIs(DataFile.existingIn(dataDir)));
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

    @Experimental
    @Override
    public Optional<RecordRepository> records() {
        return RecordTable.existsIn(database.version()) ? Optional.of(new SqliteRecords(database)) : Optional.empty();
    }

    @Experimental
    @Override
    public Optional<ReportStore> reports() {
        return database.version() >= 2
                ? Optional.of(new ReportStore(new SqliteJournal(database), new SqliteDetails(database)))
                : Optional.empty();
    }

    @Experimental
    @Override
    public StoreFormat checkFormat() {
        return new StoreFormat(database.checkVersion(), Schema.NEWEST);
    }

    /**
     * Migrates the file in one transaction. Other calls on this store wait meanwhile.
     *
     * @throws StoreUnavailableException if the file needs migrating and another process, or another store in this one,
     *     has it open
     */
    @Experimental
    @Override
    public void upgrade() {
        database.upgrade();
    }

    @Override
    public void checkHealth() {
        database.checkVersion();
        database.change(sql -> sql.update("UPDATE totals SET probes = probes + 1"));
    }

    /** Waits for the calls in progress. Later ones throw {@link StoreUnavailableException}. */
    @Override
    public void close() {
        database.close();
    }
}
