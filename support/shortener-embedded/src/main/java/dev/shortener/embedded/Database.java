package dev.shortener.embedded;

import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The database that is at one path now. SQLite would go on writing to a file that has been deleted or replaced, and
 * those writes would be lost. So each call looks at the path first, and fails for as long as no store is there.
 */
final class Database implements AutoCloseable {

    private static final System.Logger LOG = System.getLogger(Database.class.getName());

    private final Path file;
    private volatile @Nullable Connections connections;
    private boolean closed;

    private Database(Path file) {
        this.file = file;
        this.connections = Connections.open(file);
    }

    static Database open(Path file) {
        return new Database(file);
    }

    <T> T read(Function<Sql, T> work) {
        return current().read(work);
    }

    <T> T write(Function<Sql, T> work) {
        return current().write(work);
    }

    /** A {@link #write} with no result. */
    void change(Consumer<Sql> work) {
        write(sql -> {
            work.accept(sql);
            return true;
        });
    }

    /** Copies the log into the file if it has grown long, while others go on writing. */
    void checkpoint() {
        current().checkpoint();
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private Connections current() {
        Connections open = connections;
        return open != null && open.areInPlace() ? open : reopen();
    }

    private synchronized Connections reopen() {
        if (closed) {
            throw new StoreUnavailableException("The embedded store is closed.");
        }
        Connections open = connections;
        if (open == null || !open.areInPlace()) {
            release();
            // An empty file made here would take writes that are lost when the real one is moved in. A file that is
            // still being copied cannot be told from a whole one, so a store must arrive by a rename.
            open = Connections.open(DataFile.existingIn(requireNonNull(file.getParent())));
            connections = open;
            // An older copy of the same store has the same secret, so nothing else would notice it.
            LOG.log(
                    Level.WARNING,
                    file + " or its log was moved, deleted or replaced while in use. This instance goes on with the"
                            + " file that is there now.");
        }
        return open;
    }

    private void release() {
        Connections open = connections;
        connections = null;
        if (open != null) {
            open.close();
        }
    }
}
