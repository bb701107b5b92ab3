package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.sql.internal.Dialect;
import dev.shortener.sql.internal.Sql;
import dev.shortener.sql.internal.Transactions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Transactions on a server. Every write of a store is safe to repeat, so one that meets a deadlock or loses its
 * connection, even at its commit, is run again until the timeout.
 */
final class ServerTransactions implements Transactions {

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** Making tables can take long, and so can waiting for another instance that does. */
    private static final Duration SCHEMA_TIMEOUT = Duration.ofSeconds(90);

    private final Connections connections;
    private final Server server;
    private final Dialect dialect;
    private final Duration timeout;
    private final Reachability reachability;

    // Threads queue here and not in the database, so that neither readers nor one kind of writer take every connection.
    private final Semaphore readers;
    private final Semaphore dataWriter = new Semaphore(1, true);
    private final Semaphore journalWriter = new Semaphore(1, true);

    private volatile @Nullable String refusal;
    private volatile boolean closed;

    ServerTransactions(Connections connections, SqlOptions options) {
        this.connections = connections;
        try (Connection first = connections.source().getConnection()) {
            this.server = Server.behind(first);
        } catch (SQLException e) {
            throw new SqlFailure(e).toUnavailable();
        }
        this.dialect = new Dialect(options.tablePrefix(), server.rewrites(), server.takesScripts());
        this.timeout = options.timeout();
        this.readers = new Semaphore(options.poolSize() - 2, true);
        this.reachability = new Reachability(() -> once(sql -> sql.number("SELECT 1"), ""));
    }

    Server server() {
        return server;
    }

    @Override
    public <T> T read(Function<Sql, T> work) {
        requireAccepted();
        return readEvenIfRefused(work);
    }

    <T> T readEvenIfRefused(Function<Sql, T> work) {
        return call(readers, "", sql -> {
            sql.run(server.beginRead());
            return work.apply(sql);
        });
    }

    @Override
    public <T> T write(Function<Sql, T> work) {
        return locked(dataWriter, ServerConnection.DATA_LOCK, work);
    }

    @Override
    public <T> T writeJournal(Function<Sql, T> work) {
        return locked(journalWriter, ServerConnection.JOURNAL_LOCK, work);
    }

    @Override
    public boolean hasTwoLocks() {
        return true;
    }

    @Override
    public boolean hasAllTables() {
        return true;
    }

    /** Runs work on the tables themselves, once, while no other instance does. */
    void changeSchema(String prefix, Consumer<Sql> work) {
        try {
            ServerConnection.transaction(
                    connections.source(),
                    dialect,
                    SCHEMA_TIMEOUT,
                    sql -> {
                        sql.run(Server.LATEST);
                        if (sql.number(server.lockSchema(), prefix) != 1) {
                            throw new StoreUnavailableException(
                                    Reason.NOT_READY, "Another instance is still making the tables.");
                        }
                        work.accept(sql);
                        return true;
                    },
                    sql -> sql.run(server.unlockSchema(), prefix));
        } catch (SqlFailure failure) {
            throw failure.toUnavailable();
        }
    }

    /** Makes calls fail with this message, or if it is null, work again. */
    void refuse(@Nullable String why) {
        refusal = why;
    }

    void close() {
        closed = true;
        connections.close().run();
    }

    /** A client that falls silent loses the lock in half the timeout, so those who wait for it still get their turn. */
    private <T> T locked(Semaphore turn, String lock, Function<Sql, T> work) {
        requireAccepted();
        return call(turn, server.endWrite(), sql -> {
            sql.lock(lock, server.beginWrite() + "; ", timeout.toMillis() * 4 / 5, timeout.toMillis() / 2);
            return work.apply(sql);
        });
    }

    private <T> T call(Semaphore turn, String after, Function<ServerConnection, T> work) {
        if (closed) {
            throw new StoreUnavailableException("The SQL store is closed.");
        }
        long deadline = System.nanoTime() + timeout.toNanos();
        reachability.require();
        await(turn);
        try {
            reachability.require();
            for (int attempt = 1; ; attempt++) {
                try {
                    return once(work, after);
                } catch (SqlFailure failure) {
                    if (!isWorthRepeating(failure, attempt) || closed || System.nanoTime() - deadline > 0) {
                        throw reachability.note(failure);
                    }
                    LockSupport.parkNanos(PAUSE_NANOS * (attempt - 1));
                }
            }
        } finally {
            turn.release();
        }
    }

    private <T> T once(Function<ServerConnection, T> work, String after) {
        return ServerConnection.transaction(connections.source(), dialect, timeout, work, sql -> sql.run(after));
    }

    /** After a failover, the pool's other connections lead to the old primary too, and a new one may lead to the new. */
    private boolean isWorthRepeating(SqlFailure failure, int attempt) {
        if (failure.kind() == SqlFailure.Kind.READ_ONLY && attempt == 1) {
            connections.renew().run();
            return true;
        }
        return failure.kind() == SqlFailure.Kind.OUT_OF_REACH || failure.kind() == SqlFailure.Kind.CONFLICT;
    }

    private void await(Semaphore turn) {
        try {
            if (!turn.tryAcquire(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new StoreUnavailableException(
                        Reason.NOT_READY, "The database was busy for " + timeout.toMillis() + " ms.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreUnavailableException("The wait for the database was interrupted.", e);
        }
    }

    private void requireAccepted() {
        String why = refusal;
        if (why != null) {
            throw new StoreUnavailableException(why);
        }
    }
}
