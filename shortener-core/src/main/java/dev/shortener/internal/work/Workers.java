package dev.shortener.internal.work;

import dev.shortener.ShortenerListener;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes a shortener's batchers, runs its slow computations, and ends all their threads together. */
public final class Workers {
    private final ShortenerListener listener;
    private final List<WorkQueue<?>> queues = new ArrayList<>();

    /** Half the cores at most, so that guessing passwords cannot starve redirects. */
    private final HashQueue hashes =
            new HashQueue(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    public Workers(ShortenerListener listener) {
        this.listener = listener;
    }

    /** A batcher whose call answers the first inputs in order, at least one, and is then offered the rest. */
    public <I, O> Batcher<I, O> batcher(String name, Function<List<I>, List<O>> call) {
        Batcher<I, O> batcher = new Batcher<>(name, call, listener);
        queues.add(batcher.queue());
        return batcher;
    }

    /** One batcher for each partition, so that one that is down holds up no other. */
    public <I, O> List<Batcher<I, O>> batchers(String name, int partitions, Function<List<I>, List<O>> call) {
        return IntStream.range(0, partitions)
                .mapToObj(partition -> batcher(name + "-" + partition, call))
                .toList();
    }

    /** Runs a password's hash, which is too slow for an event loop or a batcher, in the client's turn. */
    public <T> CompletableFuture<T> compute(HashClient client, Supplier<T> hash) {
        return hashes.submit(client, hash);
    }

    /** Answers what is waiting, then ends every thread. */
    public void close() {
        hashes.close();
        queues.forEach(WorkQueue::close);
        queues.forEach(WorkQueue::awaitEnd);
    }
}
