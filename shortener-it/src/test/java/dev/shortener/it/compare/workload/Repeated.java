package dev.shortener.it.compare.workload;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs a task at a fixed rate beside a load, until it is closed. Closing throws what the task threw. */
final class Repeated implements AutoCloseable {

    /** A task that may fail. */
    interface Task {
        void run() throws IOException;
    }

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> running;

    Repeated(Duration period, Task task) {
        running = thread.scheduleAtFixedRate(
                () -> {
                    try {
                        task.run();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                0,
                period.toNanos(),
                TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() throws IOException {
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
            if (!running.isCancelled()) {
                running.get();
            }
        } catch (ExecutionException e) {
            throw new IOException("A task beside the load failed: " + e.getCause(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
