package dev.shortener.sql;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.work.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Once a call has found the server out of reach, later ones fail at once, while one probe at a time looks for it. If each
 * waited for its own timeout, a cached link could not redirect during an outage.
 */
final class Reachability {

    /** A call waits for a probe until it is this old, so that the first one after a quiet spell finds a server that is back. */
    private static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private record Probe(Future<?> answer, long sentAt) {}

    private final Runnable question;
    private volatile @Nullable SqlFailure outage;
    private @Nullable Probe probe;

    Reachability(Runnable question) {
        this.question = question;
    }

    /** Takes note of the failure that a call ends with, and returns what to throw. */
    StoreUnavailableException note(SqlFailure failure) {
        if (failure.kind() == SqlFailure.Kind.OUT_OF_REACH) {
            outage = failure;
        }
        return failure.toUnavailable();
    }

    void require() {
        SqlFailure known = outage;
        if (known == null) {
            return;
        }
        Probe sent = currentProbe();
        try {
            sent.answer().get(Math.max(0, sent.sentAt() + FRESH_NANOS - System.nanoTime()), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw known.toUnavailable();
        } catch (ExecutionException | TimeoutException e) {
            throw (e.getCause() instanceof SqlFailure latest ? latest : known).toUnavailable();
        }
    }

    private synchronized Probe currentProbe() {
        if (probe == null || (probe.answer().isDone() && System.nanoTime() - probe.sentAt() > FRESH_NANOS)) {
            probe = new Probe(
                    CompletableFuture.runAsync(
                            this::ask, task -> Threads.daemon("sql-probe", task).start()),
                    System.nanoTime());
        }
        return probe;
    }

    private void ask() {
        question.run();
        outage = null;
    }
}
