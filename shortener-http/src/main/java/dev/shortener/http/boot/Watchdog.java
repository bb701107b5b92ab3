package dev.shortener.http.boot;

import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Notices that the process can no longer serve, so that it can end and be restarted. Otherwise it would keep its port
 * and answer nothing. It counts its own checks and not the time, so a process that was suspended is not taken for stuck.
 */
final class Watchdog implements Thread.UncaughtExceptionHandler {
    private static final int MAX_CHECKS_UNANSWERED = 60;
    private static final int MAX_CHECKS_WITHOUT_MEMORY = 5;

    /** About what a request takes. */
    private static final int PROBE_BYTES = 256 * 1024;

    private final List<EventExecutor> loops;
    private final Duration interval;
    private volatile boolean threadLost;

    @SuppressWarnings("unused") // Written so that the compiler keeps the allocation.
    private volatile byte @Nullable [] probe;

    Watchdog(List<EventExecutor> loops, Duration interval) {
        this.loops = loops;
        this.interval = interval;
    }

    /** Returns the cause once there is one. */
    FatalFailure awaitFailure() throws InterruptedException {
        // Loads the class while there is memory for that.
        FatalFailure noMemory = FatalFailure.NO_MEMORY;
        int withoutMemory = 0;
        while (!threadLost && withoutMemory < MAX_CHECKS_WITHOUT_MEMORY) {
            Thread.sleep(interval.toMillis());
            try {
                probe = new byte[PROBE_BYTES];
                probe = null;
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

    /** Requests wait for ever for a thread that a full heap has ended. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            threadLost = true;
        }
        System.getLogger(Watchdog.class.getName())
                .log(System.Logger.Level.ERROR, "The thread " + thread.getName() + " failed.", failure);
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
