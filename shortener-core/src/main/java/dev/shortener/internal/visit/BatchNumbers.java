package dev.shortener.internal.visit;

import dev.shortener.internal.Tokens;
import dev.shortener.internal.work.HashClient;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Gives each visitor's form a writer id and sequence number of its own, by which a store recognises a second click. A
 * store keeps a receipt for each writer id for days, so ids are reused, with the next sequence number, once no click
 * can repeat the old one. Bounded, and not thread-safe.
 */
final class BatchNumbers {
    static final int MAX_WRITERS = 4096;
    static final int MAX_PER_CLIENT = 256;

    /** What a store recognises a repeated batch by. */
    record BatchNumber(String writer, long sequence) {}

    private record Loan(BatchNumber number, HashClient client, long until) {}

    private final Duration term;

    /** Oldest first. */
    private final Deque<Loan> loans = new ArrayDeque<>();

    BatchNumbers(Duration term) {
        this.term = term;
    }

    /** Empty while all numbers, or all of this client's share, are lent. */
    Optional<BatchNumber> lend(HashClient client, long now) {
        long held = loans.stream()
                .filter(loan -> loan.until() > now && loan.client().equals(client))
                .count();
        boolean oldestIsBack = !loans.isEmpty() && loans.getFirst().until() <= now;
        if (held >= MAX_PER_CLIENT || (!oldestIsBack && loans.size() == MAX_WRITERS)) {
            return Optional.empty();
        }
        BatchNumber last = oldestIsBack ? loans.removeFirst().number() : new BatchNumber(Tokens.id(), 0);
        BatchNumber number = new BatchNumber(last.writer(), last.sequence() + 1);
        loans.add(new Loan(number, client, now + term.toMillis()));
        return Optional.of(number);
    }
}
