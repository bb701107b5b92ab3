package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sqlite.BusyHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/**
 * One SQLite connection, for one thread at a time. It keeps its statements prepared, and reports every failure as a
 * {@link StoreUnavailableException}.
 */
final class Sql implements AutoCloseable {
    /** Maps the current row to a value. */
    interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    Sql(Path file) {
        this.file = file;
        loadDriver();
        SQLiteConfig config = new SQLiteConfig();
        config.setGetGeneratedKeys(false);
        config.setOpenMode(SQLiteOpenMode.NOMUTEX);
        try {
            // The path is passed as a URI, so that the driver does not take a '?' in a folder's name for the start of
            // its options.
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            // This class sends BEGIN and COMMIT itself. With auto-commit on, the driver would try to commit after every
            // statement.
            connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
            BusyHandler.setHandler(connection, new LockTimeout());
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    Path file() {
        return file;
    }

    /** Runs the work in a transaction that starts with the statement {@code begin}, and rolls back if it throws. */
    <T> T transaction(String begin, Function<Sql, T> work) {
        try {
            update(begin);
            T result = work.apply(this);
            update("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                rollBack();
            } catch (SQLException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    /** Returns the number of rows changed. */
    int update(String statement, @Nullable Object... arguments) {
        try {
            return bind(statement, arguments).executeUpdate();
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... arguments) {
        List<T> results = new ArrayList<>();
        offer(query, mapper, results::add, arguments);
        return results;
    }

    /** Passes rows to {@code taker} until it returns false, and tells whether any rows were left unread. */
    <T> boolean offer(String query, Mapper<T> mapper, Predicate<T> taker, @Nullable Object... arguments) {
        try (ResultSet rows = bind(query, arguments).executeQuery()) {
            while (rows.next()) {
                if (!taker.test(mapper.map(rows))) {
                    return rows.next();
                }
            }
            return false;
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    <T> Optional<T> find(String query, Mapper<T> mapper, @Nullable Object... arguments) {
        List<T> results = list(query, mapper, arguments);
        return results.isEmpty() ? Optional.empty() : Optional.of(results.get(0));
    }

    long number(String query, @Nullable Object... arguments) {
        return list(query, row -> row.getLong(1), arguments).get(0);
    }

    void script(String script) {
        try {
            execute(script);
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    /**
     * Switches the file to WAL mode. When two processes do that to a new file at once, SQLite refuses one of them
     * without calling its busy handler, so this method retries by itself.
     */
    void useWriteAheadLog() {
        LockTimeout timeout = new LockTimeout();
        for (int retries = 0; ; retries++) {
            try {
                execute("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (codeOf(e) != SQLiteErrorCode.SQLITE_BUSY || !timeout.allowsRetry(retries)) {
                    throw unavailable(e);
                }
            }
        }
    }

    /** The text of the statements that are prepared now, so that a test can check their query plans. */
    Set<String> prepared() {
        return Set.copyOf(statements.keySet());
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw unavailable(e);
        }
    }

    /**
     * Makes the driver unpack and load its native library. If that were left to the first connection, a failure would
     * be reported as a problem with the database file.
     */
    private static void loadDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            String property = System.getProperty("org.sqlite.tmpdir") == null ? "java.io.tmpdir" : "org.sqlite.tmpdir";
            throw new StoreUnavailableException(
                    "SQLite's native library cannot be unpacked and run in the temporary folder "
                            + System.getProperty(property) + ". Name one that can be written and is not mounted noexec:"
                            + " java -D" + property + "=FOLDER.",
                    e);
        }
    }

    private PreparedStatement bind(String text, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            statements.put(text, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private void execute(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    /** Rolls back, and discards the prepared statements, because the driver finalizes a statement that has failed. */
    private void rollBack() throws SQLException {
        List<PreparedStatement> stale = List.copyOf(statements.values());
        statements.clear();
        try {
            for (PreparedStatement statement : stale) {
                statement.close();
            }
        } finally {
            execute("ROLLBACK");
        }
    }

    private StoreUnavailableException unavailable(SQLException e) {
        String problem = switch (codeOf(e)) {
            case SQLITE_NOTADB -> "is not a Shortener database.";
            case SQLITE_CORRUPT -> "is damaged. Restore a backup.";
            case SQLITE_FULL -> "cannot grow: the disk is full.";
            case SQLITE_BUSY -> "is locked by another process.";
            case SQLITE_READONLY, SQLITE_CANTOPEN -> "cannot be written. Check its permissions and its folder's.";
            default -> "cannot be used: " + e.getMessage();
        };
        Reason reason = codeOf(e) == SQLiteErrorCode.SQLITE_BUSY ? Reason.NOT_READY : Reason.OTHER;
        StoreUnavailableException failure = new StoreUnavailableException(reason, file + " " + problem);
        failure.initCause(e);
        return failure;
    }

    /** The primary result code, which is the low byte of an extended one. */
    private static SQLiteErrorCode codeOf(SQLException e) {
        return SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
    }
}
