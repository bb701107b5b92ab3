package dev.shortener.embedded;

/**
 * Copies the write-ahead log into the database on a connection of its own, while the writer goes on. The log starts
 * over only if all of it has been copied between two writes. Under steady load that never happens by itself, so once
 * the log is long the writer is held for a last, short pass.
 */
final class Checkpoints implements AutoCloseable {

    /** 16 MB. */
    private static final long DUE_PAGES = 4096;

    /** 96 MB. Even a short pass waits for the disk twice, so the writer is held as seldom as the log's size allows. */
    private static final long LONG_LOG_PAGES = 24_576;

    /** Few enough that a pass costs little more than its two syncs. */
    private static final long SHORT_PASS_PAGES = 200;

    private static final int MAX_PASSES = 6;

    /** The log, in pages: all of it, and what is yet to be copied. */
    private record Log(long length, long left) {}

    private final Sql sql;
    private final Pool writer;
    private final FileSync database;

    Checkpoints(Sql sql, Pool writer, FileSync database) {
        this.sql = sql;
        this.writer = writer;
        this.database = database;
    }

    synchronized void runIfDue() {
        Log log = checkpoint("NOOP");
        if (log.length() >= LONG_LOG_PAGES && log.left() > 0) {
            // Each pass has only what was written during the one before.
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
        // SQLite syncs the database only in a pass that catches up, which would leave all of it to the last one.
        database.sync();
        return checkpoint("NOOP");
    }

    private Log checkpoint(String mode) {
        String statement = "PRAGMA wal_checkpoint(" + mode + ")";
        return sql.list(statement, row -> new Log(row.getLong(2), row.getLong(2) - row.getLong(3)))
                .get(0);
    }

    /** Comes after the other connections have closed. */
    @Override
    public synchronized void close() {
        try (database) {
            sql.close();
        }
    }
}
