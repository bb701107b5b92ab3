package dev.shortener.embedded;

/**
 * Copies the write-ahead log into the database on a connection of its own, while the writer goes on. SQLite reuses the
 * log from its start only if all of it has been copied between two writes, which never happens under steady load. So
 * once the log is long, the writer is paused for a last, short pass.
 */
final class Checkpoints implements AutoCloseable {

    /** A checkpoint is due when this many pages (16 MB) are yet to be copied. */
    private static final long DUE_PAGES = 4096;

    /**
     * The length (96 MB) from which the writer is paused so that the log starts over. Even a short pass waits for the
     * disk twice, so this is as large as the log may reasonably grow.
     */
    private static final long LONG_LOG_PAGES = 24_576;

    /** A pass over this few pages costs little more than its two disk syncs. */
    private static final long SHORT_PASS_PAGES = 200;

    private static final int MAX_PASSES = 6;

    /** The log's length, and how much of it is yet to be copied, both in pages. */
    private record Log(long length, long left) {}

    private final FileConnection sql;
    private final ConnectionPool writer;
    private final FileSync database;

    Checkpoints(FileConnection sql, ConnectionPool writer, FileSync database) {
        this.sql = sql;
        this.writer = writer;
        this.database = database;
    }

    synchronized void runIfDue() {
        Log log = checkpoint("NOOP");
        if (log.length() >= LONG_LOG_PAGES && log.left() > 0) {
            // Each pass copies only what was written during the one before, so the passes get shorter.
            for (int i = 0; i < MAX_PASSES && log.left() > SHORT_PASS_PAGES; i++) {
                log = copy();
            }
            writer.lend(held -> checkpoint("PASSIVE"));
        } else if (log.left() >= DUE_PAGES) {
            copy();
        }
    }

    private Log copy() {
        checkpoint("PASSIVE");
        // SQLite syncs the database file only in a pass that reaches the end of the log. Without this sync, the last
        // pass would wait for all the pages of the earlier ones, with the writer paused.
        database.sync();
        return checkpoint("NOOP");
    }

    private Log checkpoint(String mode) {
        String statement = "PRAGMA wal_checkpoint(" + mode + ")";
        return sql.list(statement, row -> new Log(row.getLong(2), row.getLong(2) - row.getLong(3)))
                .get(0);
    }

    /**
     * Must be called after the other connections have closed, because closing the {@link FileSync} can drop their
     * locks.
     */
    @Override
    public synchronized void close() {
        try (database) {
            sql.close();
        }
    }
}
