package dev.shortener.embedded;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.BusyHandler;

/**
 * Waits for another process's lock, trying often, until a time limit. SQLite's own busy handler backs off to ten tries
 * a second, and so keeps missing the short gaps between a busy service's transactions.
 */
final class LockTimeout extends BusyHandler {
    static final Duration LIMIT = Duration.ofSeconds(5);

    private static final long PAUSE_NANOS = 200_000;

    private long waitingSince;

    /** Pauses, and tells whether to try again. */
    boolean allowsRetry(int earlierRetries) {
        if (earlierRetries == 0) {
            waitingSince = System.nanoTime();
        }
        LockSupport.parkNanos(PAUSE_NANOS);
        return System.nanoTime() - waitingSince < LIMIT.toNanos();
    }

    @Override
    protected int callback(int earlierCalls) {
        return allowsRetry(earlierCalls) ? 1 : 0;
    }
}
