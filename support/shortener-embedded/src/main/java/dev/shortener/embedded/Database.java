package dev.shortener.embedded;

import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.sql.internal.Sql;
import dev.shortener.sql.internal.Transactions;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The database at one path, whichever file is there now. SQLite would go on writing to a file that has been deleted or
 * replaced, and those writes would be lost. So each call looks at the path first, and fails for as long as no store is
 * there.
 */
final class Database implements Transactions, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Database.class.getName());

    private final Path file;
    private final boolean upgradesOnOpening;

    /**
     * Every call holds the read lock. An upgrade holds the write lock, because it closes all connections for a moment.
     */
    private final ReadWriteLock calls = new ReentrantReadWriteLock();

    private volatile @Nullable OpenDatabase opened;
    private volatile int version;
    private volatile @Nullable String refusal;
    private boolean closed;

    private Database(Path file, boolean upgradesOnOpening) {
        this.file = file;
        this.upgradesOnOpening = upgradesOnOpening;
        connectAndUpgrade();
    }

    /** Opens the file, and upgrades an older format if it can. A file that later replaces this one is upgraded too. */
    static Database open(Path file) {
        return new Database(file, true);
    }

    /** Opens the file in the format that it has. */
    static Database openAsItIs(Path file) {
        return new Database(file, false);
    }

    @Override
    public <T> T read(Function<Sql, T> work) {
        return call(open -> open.read(work::apply));
    }

    @Override
    public <T> T write(Function<Sql, T> work) {
        return call(open -> open.write(work::apply));
    }

    @Override
    public <T> T writeJournal(Function<Sql, T> work) {
        return write(work);
    }

    /** Copies the write-ahead log into the file if the log has grown long, while others go on writing. */
    @Override
    public void tidy() {
        call(open -> {
            open.checkpoint();
            return true;
        });
    }

    @Override
    public boolean hasTwoLocks() {
        return false;
    }

    @Override
    public boolean hasAllTables() {
        return version > 1;
    }

    /** Reads the format version anew. If the file is refused, so is every other call until this one passes again. */
    int checkVersion() {
        return withConnections(open -> open.read(sql -> {
            try {
                version = Schema.version(sql);
            } catch (StoreUnavailableException e) {
                // A lock that another process holds for now says nothing about the format.
                if (e.reason() != Reason.NOT_READY) {
                    refusal = e.getMessage();
                }
                throw e;
            }
            refusal = null;
            return version;
        }));
    }

    void upgrade() {
        if (checkVersion() == Schema.NEWEST) {
            return;
        }
        calls.writeLock().lock();
        try {
            migrate();
        } finally {
            calls.writeLock().unlock();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private <T> T call(Function<OpenDatabase, T> work) {
        String why = refusal;
        if (why != null) {
            throw new StoreUnavailableException(why);
        }
        return withConnections(work);
    }

    private <T> T withConnections(Function<OpenDatabase, T> work) {
        calls.readLock().lock();
        try {
            OpenDatabase open = opened;
            return work.apply(open != null && open.isInPlace() ? open : reopen());
        } finally {
            calls.readLock().unlock();
        }
    }

    /** This store's own connections would count as another user of the file, so they are closed meanwhile. */
    private synchronized void migrate() {
        requireOpen();
        release();
        requireFile();
        try {
            FileUpgrade.run(file);
        } finally {
            connect();
        }
    }

    private synchronized OpenDatabase reopen() {
        requireOpen();
        OpenDatabase open = opened;
        if (open == null || !open.isInPlace()) {
            release();
            requireFile();
            open = connectAndUpgrade();
            // The core notices another store by its secret. An older copy of this store has the same secret, so only
            // this warning reveals it.
            LOG.log(
                    Level.WARNING,
                    file + " or its log was moved, deleted or replaced while in use. This instance goes on with the"
                            + " file that is there now.");
        }
        return open;
    }

    /** Opens the file. An upgrade that fails here is only logged, since the older format still serves. */
    private OpenDatabase connectAndUpgrade() {
        connect();
        if (upgradesOnOpening && version < Schema.NEWEST) {
            try {
                migrate();
            } catch (StoreUnavailableException e) {
                if (opened == null) {
                    throw e;
                }
                if (version < Schema.NEWEST) {
                    LOG.log(Level.WARNING, "The embedded store stays in format " + version + ". " + e.getMessage());
                }
            }
        }
        return requireNonNull(opened);
    }

    private void connect() {
        OpenDatabase open = OpenDatabase.open(file);
        version = open.versionAtOpening();
        opened = open;
    }

    /**
     * A missing file is never made again: the empty one would take writes that are lost when the real one is moved in.
     * A file that is still being copied cannot be told from a whole one, so a store must arrive by a rename.
     */
    private void requireFile() {
        DataFile.existingIn(requireNonNull(file.getParent()));
    }

    private void requireOpen() {
        if (closed) {
            throw new StoreUnavailableException("The embedded store is closed.");
        }
    }

    private void release() {
        OpenDatabase open = opened;
        opened = null;
        if (open != null) {
            open.close();
        }
    }
}
