package dev.shortener.embedded;

import static java.util.Objects.requireNonNull;

import dev.shortener.StoreUnavailableException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The database that is at one path now. SQLite would go on writing to a file that has been deleted or replaced, and
 * those writes would be lost. So each call looks at the path first, and fails for as long as no store is there.
 */
final class Database implements AutoCloseable {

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
            // Making an empty file here would get in the way of someone who is about to copy one in.
            open = Connections.open(DataFile.existingIn(requireNonNull(file.getParent())));
            connections = open;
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
