package dev.shortener.embedded;

import dev.shortener.StoreUnavailableException;
import dev.shortener.StoreUnavailableException.Reason;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Migrates a file to the newest format, but only while nobody else has it open. Release 1.0.0 checks the format only on
 * opening, so it would go on writing to a file that had been migrated under it.
 *
 * <p>An ordinary write transaction does not prove that, even {@code BEGIN EXCLUSIVE}: in WAL mode it only locks the log
 * against other writers. But every WAL connection holds a shared lock on the database file from its first read until it
 * closes, however idle it is, and a write under {@code locking_mode = EXCLUSIVE} needs that file's exclusive lock.
 */
final class FileUpgrade {
    /** Long enough to outlast another process that is only trying the same, and short enough not to delay a start. */
    private static final Duration WAIT = Duration.ofMillis(500);

    private static final Duration LONGEST_PAUSE = Duration.ofMillis(50);

    private FileUpgrade() {}

    /**
     * Migrates the file in one transaction, unless it has the newest format. The caller must have no
     * connection to it.
     *
     * @throws StoreUnavailableException if that cannot be done; the file is then as it was
     */
    static void run(Path file) {
        long deadline = System.nanoTime() + WAIT.toNanos();
        while (!attempt(file, alone -> Schema.migrate(alone, Schema.version(alone)))) {
            if (System.nanoTime() - deadline > 0) {
                throw new StoreUnavailableException(
                        Reason.NOT_READY,
                        file + " cannot be upgraded to format " + Schema.NEWEST + " while another process has it open."
                                + " Stop that process, then run the upgrade command or start the service again.");
            }
            // The pause is random so that two processes that start together do not keep blocking each other.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
        }
    }

    /**
     * Runs the migration if the file needs one, and returns false if another connection was in the way. Each attempt
     * has its own connection, because only closing gives up the shared lock that would block a rival.
     */
    @SuppressWarnings(
            "try") // The FileSync is held so that no other store in this process closes it and drops the lock.
    static boolean attempt(Path file, Consumer<FileConnection> migration) {
        try (FileSync descriptor = FileSync.of(file);
                FileConnection sql = new FileConnection(file)) {
            if (sql.transaction("BEGIN", Schema::version) == Schema.NEWEST) {
                return true;
            }
            sql.script("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE");
            return sql.transaction("BEGIN IMMEDIATE", alone -> {
                migration.accept(alone);
                return true;
            });
        } catch (StoreUnavailableException e) {
            if (e.reason() != Reason.NOT_READY) {
                throw e;
            }
            return false;
        }
    }
}
