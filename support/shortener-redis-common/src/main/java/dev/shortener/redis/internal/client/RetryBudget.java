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

/** The deadline of one call, and the failures of its attempts so far. It decides whether the call is tried again. */
final class RetryBudget {
    private static final long MAX_PAUSE_MILLIS = 100;

    private final String server;
    private final long attemptNanos;
    private final long silenceNanos;
    private final long deadline;
    private final List<FailureKind> met = new ArrayList<>();
    private @Nullable Failure last;
    private long attemptBegan = System.nanoTime();
    private boolean metSilence;

    RetryBudget(String server, Duration budget) {
        this(server, budget, budget);
    }

    /**
     * Starts a call that may take longer than usual, as opening does.
     *
     * @param timeout the usual time for a call, which the client was set up with
     */
    RetryBudget(String server, Duration budget, Duration timeout) {
        this.silenceNanos = StoreOpener.silenceLimit(timeout).toNanos();
        this.server = server;
        this.attemptNanos = StoreOpener.attemptTimeout(budget).toNanos();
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
     * Records a failed attempt, and pauses until it is time for the next.
     *
     * @throws StoreUnavailableException if there will be none
     */
    void failed(Failure failure) {
        Failure cause = trueCause(failure);
        last = cause;
        met.add(failure.kind());
        int times = Collections.frequency(met, failure.kind());
        // After Redis restarts, each pooled connection fails once when it is next used, so those retries hardly pause.
        long pause = switch (failure.kind()) {
            case NO_SCRIPT, BROKEN -> Math.min(times - 1L, MAX_PAUSE_MILLIS);
            default -> Math.min(times * 10L, MAX_PAUSE_MILLIS);
        };
        // An attempt that had no time left for its reply would time out, and the error would name that and not the real
        // cause.
        long needed = MILLISECONDS.toNanos(pause) + attemptNanos / 10;
        if (times >= failure.kind().tries() || deadline - System.nanoTime() < needed) {
            throw cause.toException(server);
        }
        try {
            MILLISECONDS.sleep(pause);
        } catch (InterruptedException e) {
            throw interrupted();
        }
        attemptBegan = System.nanoTime();
    }

    /**
     * Reports a timeout as a timeout. A connection on which Redis stays silent gets closed, and the client then reports
     * only a broken or missing connection.
     */
    private Failure trueCause(Failure failure) {
        boolean silent = System.nanoTime() - attemptBegan >= silenceNanos;
        metSilence |= silent;
        boolean closedForIt = failure.kind() == FailureKind.BROKEN
                ? silent
                : failure.kind() == FailureKind.DISCONNECTED && metSilence;
        return closedForIt ? new Failure(FailureKind.SILENT, "") : failure;
    }

    /** The failure of the latest attempt that failed; empty if none has. */
    Optional<Failure> lastFailure() {
        return Optional.ofNullable(last);
    }

    private StoreUnavailableException interrupted() {
        Thread.currentThread().interrupt();
        return new StoreUnavailableException("Interrupted while waiting for " + server);
    }
}
