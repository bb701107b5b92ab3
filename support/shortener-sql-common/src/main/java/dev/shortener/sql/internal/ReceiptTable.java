package dev.shortener.sql.internal;

import dev.shortener.store.StatsRepository;
import dev.shortener.store.StatsRepository.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The table {@code receipts}, which holds each writer's last batch of visits, so that a repeat of it is not counted
 * twice.
 */
final class ReceiptTable {
    /** A batch's sequence number, and the verdicts that it got. */
    private record Receipt(long sequence, List<Verdict> verdicts) {}

    // A verdict is stored as the letter that has the same index in LETTERS.
    private static final List<Verdict> VERDICTS =
            List.of(Verdict.COUNTED, Verdict.CHANGED, Verdict.GONE, Verdict.USED_UP);
    private static final String LETTERS = "CXGU";

    private ReceiptTable() {}

    /** Runs a batch unless it is a repeat, which gets the first verdicts. */
    static List<Verdict> once(Sql sql, String writer, long sequence, Instant now, Supplier<List<Verdict>> batch) {
        Receipt last = find(sql, writer).orElse(null);
        if (last != null && last.sequence() == sequence) {
            return last.verdicts();
        }
        if (last != null && last.sequence() > sequence) {
            throw new IllegalStateException("Batch " + sequence + " came after batch " + last.sequence() + ".");
        }
        List<Verdict> verdicts = batch.get();
        save(sql, writer, sequence, verdicts, now);
        return verdicts;
    }

    private static Optional<Receipt> find(Sql sql, String writer) {
        return sql.find(
                "SELECT sequence, verdicts FROM {receipts} WHERE writer = ?",
                row -> new Receipt(
                        row.getLong(1),
                        row.getString(2)
                                .chars()
                                .mapToObj(letter -> VERDICTS.get(LETTERS.indexOf(letter)))
                                .toList()),
                writer);
    }

    private static void save(Sql sql, String writer, long sequence, List<Verdict> verdicts, Instant now) {
        StringBuilder letters = new StringBuilder();
        verdicts.forEach(verdict -> letters.append(LETTERS.charAt(VERDICTS.indexOf(verdict))));
        long until = now.plus(StatsRepository.RECEIPT_LIFETIME).toEpochMilli();
        sql.run("""
                INSERT INTO {receipts} (writer, sequence, verdicts, until) VALUES (?, ?, ?, ?)
                ON CONFLICT (writer) DO UPDATE SET sequence = excluded.sequence, verdicts = excluded.verdicts, until = excluded.until""", writer, sequence, letters.toString(), until);
    }

    /**
     * Deletes old receipts by a table scan. There is one for each start of the service in the last week, which is too
     * few to need an index.
     */
    static void sweep(Sql sql, Instant now) {
        List<String> idle =
                sql.list("SELECT writer FROM {receipts} WHERE until < ?", row -> row.getString(1), now.toEpochMilli());
        // The writer may have just come back, under the other lock.
        sql.runEach(
                "DELETE FROM {receipts} WHERE writer = ? AND until < ?",
                idle,
                writer -> Sql.row(writer, now.toEpochMilli()));
    }
}
