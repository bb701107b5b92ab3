package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.sql.internal.Dialect;
import dev.shortener.sql.internal.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;

/** A connection that is borrowed for one transaction, and given back as it was found. */
final class ServerConnection extends Sql {

    static final String DATA_LOCK = "totals";
    static final String JOURNAL_LOCK = "journal_end";

    private ServerConnection(Connection connection, Dialect dialect) {
        super(connection, dialect);
    }

    /**
     * Runs the work and commits. A connection that may be broken, or that leads to a server which is no longer the primary,
     * is cut, so that its pool makes a new one.
     *
     * @param after runs once the transaction has ended, either way
     * @throws SqlFailure for whatever the driver throws
     */
    static <T> T transaction(
            DataSource source,
            Dialect dialect,
            Duration timeout,
            Function<ServerConnection, T> work,
            Consumer<Sql> after) {
        try (Connection connection = source.getConnection()) {
            boolean autoCommit = connection.getAutoCommit();
            int networkTimeout = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, Math.toIntExact(timeout.toMillis()));
            connection.setAutoCommit(false);
            ServerConnection sql = new ServerConnection(connection, dialect);
            boolean reusable = true;
            try {
                T result = work.apply(sql);
                sql.commit(timeout);
                return result;
            } catch (SqlFailure failure) {
                reusable = failure.kind() == SqlFailure.Kind.CONFLICT || failure.kind() == SqlFailure.Kind.OTHER;
                throw failure;
            } finally {
                if (!reusable || !sql.reset(after, autoCommit, networkTimeout)) {
                    connection.abort(Runnable::run);
                }
            }
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    @Override
    protected RuntimeException failure(SQLException e) {
        return new SqlFailure(e);
    }

    @Override
    protected void lockData() {
        lock(DATA_LOCK, "");
    }

    /** Takes the lock that is this table's row, after any statements that begin the transaction. */
    void lock(String table, String first, Object... arguments) {
        if (number(first + "SELECT id FROM {" + table + "} WHERE id = 1 FOR UPDATE", arguments) != 1) {
            throw new StoreUnavailableException(
                    "The store is damaged: its table " + table + " is empty. Drop its tables, and restore a backup.");
        }
    }

    /** Waits only half the timeout for the reply, which leaves time to repeat the call if the reply is lost. */
    private void commit(Duration timeout) {
        try {
            connection().setNetworkTimeout(Runnable::run, Math.toIntExact(timeout.toMillis() / 2));
            connection().commit();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Tells whether that worked. Drivers skip a rollback where no transaction is open. */
    private boolean reset(Consumer<Sql> after, boolean autoCommit, int networkTimeout) {
        try {
            connection().rollback();
            after.accept(this);
            closeStatements();
            connection().setAutoCommit(autoCommit);
            connection().setNetworkTimeout(Runnable::run, networkTimeout);
            return true;
        } catch (SQLException | SqlFailure e) {
            return false;
        }
    }
}
