package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import dev.shortener.sql.internal.Dialect;
import dev.shortener.sql.internal.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Function;
import org.sqlite.BusyHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/**
 * One SQLite connection, for one thread at a time. It reports every failure as a
 * {@link StoreUnavailableException}.
 */
final class FileConnection extends Sql implements AutoCloseable {
    /** NOCASE folds A-Z only, as codes do, so the tables need no column with the folded code. */
    private static final Dialect SQLITE = new Dialect(
            "",
            List.of(
                    new Dialect.Rewrite(", folded\\)(\\s+VALUES \\(.*), \\?\\)", ")$1)"),
                    new Dialect.Rewrite("\\bfolded\\b", "code COLLATE NOCASE")),
            false);

    private final Path file;

    FileConnection(Path file) {
        super(connect(file), SQLITE);
        this.file = file;
    }

    private static Connection connect(Path file) {
        loadDriver();
        SQLiteConfig config = new SQLiteConfig();
        config.setGetGeneratedKeys(false);
        config.setOpenMode(SQLiteOpenMode.NOMUTEX);
        try {
            // The path is passed as a URI, so that the driver does not take a '?' in a folder's name for the start of
            // its options.
            Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            // This class sends BEGIN and COMMIT itself. With auto-commit on, the driver would try to commit after every
            // statement.
            connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
            BusyHandler.setHandler(connection, new LockTimeout());
            return connection;
        } catch (SQLException e) {
            throw unavailable(file, e);
        }
    }

    Path file() {
        return file;
    }

    /** Runs the work in a transaction that starts with the statement {@code begin}, and rolls back if it throws. */
    <T> T transaction(String begin, Function<? super FileConnection, T> work) {
        try {
            run(begin);
            T result = work.apply(this);
            run("COMMIT");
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

    void script(String script) {
        try {
            execute(script);
        } catch (SQLException e) {
            throw failure(e);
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
                    throw failure(e);
                }
            }
        }
    }

    @Override
    public void close() {
        try {
            connection().close();
        } catch (SQLException e) {
            throw failure(e);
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

    private void execute(String script) throws SQLException {
        try (Statement statement = connection().createStatement()) {
            statement.executeUpdate(script);
        }
    }

    /** Rolls back, and discards the prepared statements, because the driver finalizes a statement that has failed. */
    private void rollBack() throws SQLException {
        try {
            closeStatements();
        } finally {
            execute("ROLLBACK");
        }
    }

    @Override
    protected RuntimeException failure(SQLException e) {
        return unavailable(file, e);
    }

    /** A writer has the whole file to itself. */
    @Override
    protected void lockData() {}

    private static StoreUnavailableException unavailable(Path file, SQLException e) {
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
