package dev.shortener.redis.internal.client;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.shortener.StoreUnavailableException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The time that one call has, and what it has met so far. It decides whether the call is tried again. */
final class Attempts {
    private static final long MAX_PAUSE_MILLIS = 100;

    private final String server;
    private final long attemptNanos;
    private final long silenceNanos;
    private final long deadline;
    private final List<Fault> met = new ArrayList<>();
    private @Nullable Failure last;
    private long attemptBegan = System.nanoTime();
    private boolean metSilence;

    Attempts(String server, Duration budget) {
        this(server, budget, budget);
    }

    /** @param timeout what the client was set up with, where this call has longer */
    Attempts(String server, Duration budget, Duration timeout) {
        this.silenceNanos = Stores.silenceLimit(timeout).toNanos();
        this.server = server;
        this.attemptNanos = Stores.attemptTimeout(budget).toNanos();
        this.deadline = System.nanoTime() + budget.toNanos();
    }

    boolean isFirst() {
        return met.isEmpty();
    }

    /** Waits for one attempt, and cancels it if it outlasts its share of the time. */
    Object await(Future<Object> reply) throws ExecutionException, TimeoutException {
        try {
            return reply.get(Math.min(attemptNanos, deadline - System.nanoTime()), NANOSECONDS);
        } catch (InterruptedException e) {
            throw interrupted();
        } finally {
            if (!reply.isDone()) {
                reply.cancel(true);
            }
        }
    }

    /**
     * Returns when it is time for the next attempt.
     *
     * @throws StoreUnavailableException if there will be none
     */
    void failed(Failure failure) {
        Failure cause = trueCause(failure);
        last = cause;
        met.add(failure.fault());
        int times = Collections.frequency(met, failure.fault());
        // After a restart each pooled connection breaks once, so those attempts follow each other closely.
        long pause = switch (failure.fault()) {
            case NO_SCRIPT, BROKEN -> Math.min(times - 1L, MAX_PAUSE_MILLIS);
            default -> Math.min(times * 10L, MAX_PAUSE_MILLIS);
        };
        // An attempt with no time to be answered would hide this cause behind a timeout.
        long needed = MILLISECONDS.toNanos(pause) + attemptNanos / 10;
        if (times >= failure.fault().tries() || deadline - System.nanoTime() < needed) {
            throw cause.toException(server);
        }
        try {
            MILLISECONDS.sleep(pause);
        } catch (InterruptedException e) {
            throw interrupted();
        }
        attemptBegan = System.nanoTime();
    }

    /** A client closes a connection on which Redis stays silent, and from then on reports only that it has none. */
    private Failure trueCause(Failure failure) {
        boolean silent = System.nanoTime() - attemptBegan >= silenceNanos;
        metSilence |= silent;
        boolean closedForIt =
                failure.fault() == Fault.BROKEN ? silent : failure.fault() == Fault.DISCONNECTED && metSilence;
        return closedForIt ? new Failure(Fault.SILENT, "") : failure;
    }

    /** What the latest attempt met; empty if none has failed. */
    Optional<Failure> lastFailure() {
        return Optional.ofNullable(last);
    }

    private StoreUnavailableException interrupted() {
        Thread.currentThread().interrupt();
        return new StoreUnavailableException("Interrupted while waiting for " + server);
    }
}
