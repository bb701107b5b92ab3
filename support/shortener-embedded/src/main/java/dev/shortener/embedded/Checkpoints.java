package dev.shortener.embedded;

/**
 * Copies the write-ahead log into the database on a connection of its own, while the writer goes on. The log starts
 * over only if all of it has been copied between two writes, so the writer is held for a last, short pass.
 */
final class Checkpoints implements AutoCloseable {

    /** 16 MB. */
    private static final long DUE_PAGES = 4096;

    /** Few enough to copy and sync in a millisecond or two. */
    private static final long SHORT_PASS_PAGES = 200;

    private static final int MAX_PASSES = 6;

    private final Sql sql;
    private final Pool writer;
    private final FileSync database;

    Checkpoints(Sql sql, Pool writer, FileSync database) {
        this.sql = sql;
        this.writer = writer;
        this.database = database;
    }

    synchronized void runIfDue() {
        if (pagesLeftAfter("NOOP") < DUE_PAGES) {
            return;
        }
        // Each pass has only what was written during the one before.
        int passes = 0;
        do {
            pagesLeftAfter("PASSIVE");
            // SQLite syncs the database only in a pass that catches up, which would leave all of it to the last one.
            database.sync();
        } while (++passes < MAX_PASSES && pagesLeftAfter("NOOP") > SHORT_PASS_PAGES);
        writer.lend(held -> pagesLeftAfter("PASSIVE"));
    }

    /** How many pages of the log are yet to be copied. */
    private long pagesLeftAfter(String mode) {
        return sql.list("PRAGMA wal_checkpoint(" + mode + ")", row -> row.getLong(2) - row.getLong(3))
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
