package dev.shortener.redis.internal.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Threads that make a blocking client's calls, so that the caller can stop waiting at its deadline. Such a client
 * cannot keep a deadline itself: its timeouts for the pool, for connecting and for each read add up, and it has none
 * for a write.
 */
public final class CallThreads implements AutoCloseable {
    private static final int MAX_THREADS = 512;

    private final ExecutorService threads =
            new ThreadPoolExecutor(0, MAX_THREADS, 30, SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "shortener-redis");
                thread.setDaemon(true);
                return thread;
            });

    /** Starts the call at once, or refuses it: nothing queues. */
    public Future<Object> start(Callable<Object> call) {
        return threads.submit(call);
    }

    /** Interrupts the calls that are still running, and gives their threads a moment to end. */
    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(1, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
