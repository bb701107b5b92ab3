package dev.shortener.embedded;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.StoreUnavailableException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Forces a database file to disk from outside SQLite. Closing any descriptor of a file drops all of the process's POSIX
 * locks on it, SQLite's included. So the stores on one file share a descriptor, and the last of them closes it.
 */
final class FileSync implements AutoCloseable {

    private static final Map<Object, FileSync> OPEN = new HashMap<>();

    private final Path path;
    private final Object key;

    /** This is not a {@code FileChannel}, because interrupting a thread would close that. */
    private final RandomAccessFile file;

    private int users;

    private FileSync(Path path, Object key) {
        this.path = path;
        this.key = key;
        try {
            this.file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    static FileSync of(Path path) {
        Object key = requireNonNullElse(OpenedFiles.keyOf(path), path);
        synchronized (OPEN) {
            FileSync shared = OPEN.computeIfAbsent(key, absent -> new FileSync(path, key));
            shared.users++;
            return shared;
        }
    }

    void sync() {
        try {
            file.getFD().sync();
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (--users == 0) {
                OPEN.remove(key);
                try {
                    file.close();
                } catch (IOException e) {
                    throw unavailable(e);
                }
            }
        }
    }

    private StoreUnavailableException unavailable(IOException e) {
        return new StoreUnavailableException(path + " cannot be used: " + e.getMessage(), e);
    }
}
