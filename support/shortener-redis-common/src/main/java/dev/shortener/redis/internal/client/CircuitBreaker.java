package dev.shortener.redis.internal.client;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open circuit breaker for a part of Redis that a call could not reach. It sends one probe at a time, and other
 * calls fail at once until a probe is answered. If each call waited for its own timeout, callers would queue for
 * threads and wait several timeouts in all.
 */
final class CircuitBreaker {
    /**
     * A caller waits for the probe until it is this old. Otherwise the first call after an idle period would fail
     * although Redis is back.
     */
    private static final long FRESH_NANOS = MILLISECONDS.toNanos(100);

    private record Probe(Future<Object> reply, long sentAt) {}

    private final Supplier<Future<Object>> sender;
    private final long attemptNanos;
    private volatile Failure failure;
    private @Nullable Probe probe;

    CircuitBreaker(Failure failure, Supplier<Future<Object>> sender, Duration timeout) {
        this.failure = failure;
        this.sender = sender;
        this.attemptNanos = StoreOpener.attemptTimeout(timeout).toNanos();
    }

    /** Returns the failure that a call would meet now. It is empty once Redis answers a probe, even with an error. */
    Optional<Failure> check() {
        try {
            Probe current = currentProbe();
            current.reply().get(Math.max(0, current.sentAt() + FRESH_NANOS - System.nanoTime()), NANOSECONDS);
            return Optional.empty();
        } catch (TimeoutException | CancellationException unanswered) {
            return Optional.of(failure);
        } catch (ExecutionException | RuntimeException e) {
            Failure latest = Failure.of(e);
            failure = latest;
            return Optional.of(latest).filter(each -> each.kind().isTransient());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of(failure);
        }
    }

    private synchronized Probe currentProbe() throws InterruptedException {
        if (probe == null || isSpent(probe)) {
            probe = new Probe(sender.get(), System.nanoTime());
        }
        return probe;
    }

    /**
     * Tells whether a new probe is needed, because this one has failed or has taken too long. A late one is cancelled.
     */
    private boolean isSpent(Probe sent) throws InterruptedException {
        if (!sent.reply().isDone()) {
            return System.nanoTime() - sent.sentAt() > attemptNanos
                    && sent.reply().cancel(true);
        }
        try {
            sent.reply().get();
            return false;
        } catch (ExecutionException | CancellationException e) {
            return true;
        }
    }
}
