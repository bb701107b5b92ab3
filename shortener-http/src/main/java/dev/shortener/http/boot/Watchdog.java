package dev.shortener.http.boot;

import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Detects that the process can no longer serve, so that it can exit and be restarted instead of holding its port and
 * answering nothing. Timeouts are counted in checks and not in elapsed time, so a process that was suspended is not
 * mistaken for a stuck one.
 */
final class Watchdog implements Thread.UncaughtExceptionHandler {
    private static final int MAX_CHECKS_UNANSWERED = 60;
    private static final int MAX_CHECKS_WITHOUT_MEMORY = 5;

    /**
     * The test allocation that detects a full heap is 4 MiB. With less room, a request can run out of memory and so can
     * its error reply, which leaves the client waiting. It is made in pieces, so that it needs no contiguous space.
     */
    private static final int PROBE_PIECES = 64;

    private static final int PROBE_PIECE_BYTES = 64 * 1024;

    private final Runtime runtime = Runtime.getRuntime();
    private final List<EventExecutor> loops;
    private final Duration interval;
    private volatile boolean threadLost;

    @SuppressWarnings("unused") // Written so that the compiler keeps the allocation.
    private volatile byte @Nullable [][] probe;

    Watchdog(List<EventExecutor> loops, Duration interval) {
        this.loops = loops;
        this.interval = interval;
    }

    /** Blocks until an event loop has ended or is stuck, or memory has run out, and returns which. */
    FatalFailure awaitFailure() throws InterruptedException {
        // Loads FatalFailure now, because loading a class could fail once the heap is full.
        FatalFailure noMemory = FatalFailure.NO_MEMORY;
        int withoutMemory = 0;
        while (!threadLost && withoutMemory < MAX_CHECKS_WITHOUT_MEMORY) {
            Thread.sleep(interval.toMillis());
            try {
                probeHeap();
                for (EventExecutor loop : loops) {
                    if (!answers(loop)) {
                        return FatalFailure.LOOP_STUCK;
                    }
                }
                withoutMemory = 0;
            } catch (RejectedExecutionException e) {
                return FatalFailure.LOOP_ENDED;
            } catch (OutOfMemoryError e) {
                withoutMemory++;
            }
        }
        return noMemory;
    }

    /**
     * Treats a thread's death by {@link OutOfMemoryError} as fatal, since requests that depend on that thread would
     * hang for ever.
     */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            threadLost = true;
        }
        System.getLogger(Watchdog.class.getName())
                .log(System.Logger.Level.ERROR, "The thread " + thread.getName() + " failed.", failure);
    }

    /** Throws {@link OutOfMemoryError} if the heap has no room to serve. A half empty heap is spared the garbage. */
    private void probeHeap() {
        if (runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2) {
            probe = new byte[PROBE_PIECES][PROBE_PIECE_BYTES];
            probe = null;
        }
    }

    private boolean answers(EventExecutor loop) throws InterruptedException {
        var ping = loop.submit(() -> {});
        for (int checks = 0; checks < MAX_CHECKS_UNANSWERED; checks++) {
            if (ping.await(interval.toMillis())) {
                return true;
            }
        }
        return false;
    }
}
