package dev.shortener.internal.work;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs slow hashes on a few threads, which start as they are needed. Clients take turns, and every line is bounded. */
final class HashQueue {
    private record Job<T>(Supplier<T> work, CompletableFuture<T> result) {
        @SuppressWarnings("FutureReturnValueIgnored") // It returns the result, which the caller has.
        void run() {
            result.completeAsync(work, Runnable::run);
        }
    }

    private final int maxThreads;
    private final List<Thread> threads = new ArrayList<>();
    private final List<FairQueue<Job<?>>> lines = Arrays.stream(HashClient.Line.values())
            .map(line -> new FairQueue<Job<?>>(line.capacity()))
            .toList();
    private int turn;
    private boolean closed;

    HashQueue(int maxThreads) {
        this.maxThreads = maxThreads;
    }

    /** The result fails as soon as the work is refused a place, or loses it to a client who holds fewer. */
    @SuppressWarnings("EnumOrdinal") // The lines are in the order of the constants.
    <T> CompletableFuture<T> submit(HashClient client, Supplier<T> work) {
        Job<T> job = new Job<>(work, new CompletableFuture<>());
        Job<?> displaced;
        synchronized (this) {
            if (closed) {
                return failedFuture(WorkQueue.shuttingDown());
            }
            displaced = lines.get(client.line().ordinal()).add(client.name(), job);
            if (threads.size() < maxThreads) {
                Thread thread = Threads.daemon("compute", this::run);
                threads.add(thread);
                thread.start();
            }
            notifyAll();
        }
        if (displaced != null) {
            displaced.result().completeExceptionally(WorkQueue.overloaded());
        }
        return job.result();
    }

    /** Runs what is waiting, then ends the threads. */
    void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        threads.forEach(Threads::join);
    }

    private void run() {
        for (Job<?> job = take(); job != null; job = take()) {
            job.run();
        }
    }

    /** Null once the queue is closed and empty. */
    private synchronized @Nullable Job<?> take() {
        Job<?> job = poll();
        while (job == null && !closed) {
            try {
                wait();
            } catch (InterruptedException e) {
                closed = true;
            }
            job = poll();
        }
        return job;
    }

    private @Nullable Job<?> poll() {
        Job<?> job = null;
        for (int tried = 0; job == null && tried < lines.size(); tried++) {
            turn = (turn + 1) % lines.size();
            job = lines.get(turn).poll();
        }
        return job;
    }
}
