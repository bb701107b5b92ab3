package dev.shortener.sql.internal;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs work in a transaction, perhaps again after a failure. Writers read rows, change them in Java and write them back,
 * which is safe because they take turns. There are two locks to take turns on, always in this order: the journal's, and
 * that of all other data. So visits are confirmed while links are made and statistics are added up.
 */
public interface Transactions {

    /** The work sees the data of one moment, and waits for no writer. */
    <T> T read(Function<Sql, T> work);

    /** The work holds the lock of the data. */
    <T> T write(Function<Sql, T> work);

    /** The work holds the lock of the journal, which also covers the receipts. It can go on to {@link Sql#lockData}. */
    <T> T writeJournal(Function<Sql, T> work);

    /** A {@link #write} with no result. */
    default void change(Consumer<Sql> work) {
        write(sql -> {
            work.accept(sql);
            return true;
        });
    }

    /** False for a file of release 1.0.0, which has no tables for records, the journal, detail or the search. */
    boolean hasAllTables();

    /** Whether {@link #writeJournal} can go on during a {@link #write}. */
    boolean hasTwoLocks();

    /** Does the database's own housekeeping, before each sweep. */
    default void tidy() {}
}
