package dev.shortener.embedded;

import dev.shortener.Experimental;
import dev.shortener.StoreUnavailableException;
import dev.shortener.sql.internal.TableStore;
import dev.shortener.store.StoreFormat;
import java.nio.file.Path;

/**
 * A store in a folder, with nothing to set up. An acknowledged write survives the end of the process, however abrupt; a
 * power cut can undo the last ones. Several processes on one machine can use a folder at once. It starts no thread.
 */
public final class EmbeddedStore extends TableStore {
    private final Database database;

    EmbeddedStore(Database database) {
        super(database);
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

    /** Waits for the calls in progress. Later ones throw {@link StoreUnavailableException}. */
    @Override
    public void close() {
        database.close();
    }
}
