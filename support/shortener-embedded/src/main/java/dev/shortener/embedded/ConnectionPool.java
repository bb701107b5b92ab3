package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Lends connections to threads, first come first served. */
final class ConnectionPool implements AutoCloseable {
    private final int size;
    private final String begin;
    private final Deque<FileConnection> idle;
    private final Semaphore permits;

    ConnectionPool(List<FileConnection> connections, String begin) {
        this.size = connections.size();
        this.begin = begin;
        this.idle = new ConcurrentLinkedDeque<>(connections);
        this.permits = new Semaphore(size, true);
    }

    <T> T transaction(Function<FileConnection, T> work) {
        return lend(sql -> sql.transaction(begin, work));
    }

    /** Lends a connection outside any transaction. */
    <T> T lend(Function<FileConnection, T> work) {
        awaitPermit();
        FileConnection sql = idle.poll();
        try {
            if (sql == null) {
                throw new StoreUnavailableException("The embedded store is closed.");
            }
            return work.apply(sql);
        } finally {
            if (sql != null) {
                idle.push(sql);
            }
            permits.release();
        }
    }

    @Override
    public void close() {
        permits.acquireUninterruptibly(size);
        try {
            for (FileConnection sql = idle.poll(); sql != null; sql = idle.poll()) {
                sql.close();
            }
        } finally {
            permits.release(size);
        }
    }

    private void awaitPermit() {
        try {
            if (!permits.tryAcquire(LockTimeout.LIMIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new StoreUnavailableException(
                        "The embedded store was busy for " + LockTimeout.LIMIT.toSeconds() + " seconds.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreUnavailableException("The wait for the embedded store was interrupted.", e);
        }
    }
}
