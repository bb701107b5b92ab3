package dev.shortener.internal.work;

import dev.shortener.ShortenerListener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.Limits;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Turns many waiting requests into one blocking call. It never waits on a timer: a lone request goes at once, and
 * batches grow with load.
 */
public final class Batcher<I, O> {
    private static final System.Logger LOG = System.getLogger(Batcher.class.getName());
    private static final long BETWEEN_WARNINGS_NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Request<I, O>(I input, CompletableFuture<O> reply, long postedAt) implements WorkQueue.Item {
        @Override
        public void fail(RuntimeException cause) {
            reply.completeExceptionally(cause);
        }
    }

    private final Function<List<I>, List<O>> call;
    private final ShortenerListener listener;
    private final WorkQueue<Request<I, O>> queue;
    private long nextWarning = System.nanoTime();

    Batcher(String name, Function<List<I>, List<O>> call, ShortenerListener listener) {
        this.call = call;
        this.listener = listener;
        this.queue = new WorkQueue<>(name, this::run);
    }

    /** The reply is completed on the batcher's thread, so what follows it must not block. */
    public CompletableFuture<O> submit(I input) {
        Request<I, O> request = new Request<>(input, new CompletableFuture<>(), System.nanoTime());
        try {
            queue.post(request);
        } catch (StoreUnavailableException e) {
            request.fail(e);
        }
        return request.reply();
    }

    WorkQueue<?> queue() {
        return queue;
    }

    private void run() {
        Queue<Request<I, O>> batch = new ArrayDeque<>();
        while (batch.addAll(queue.take(Limits.STORE_CALL))) {
            answer(batch);
        }
    }

    /**
     * Removes each request from the batch as it is answered, so that a large batch's answers are not all in memory at
     * once.
     */
    private void answer(Queue<Request<I, O>> batch) {
        try {
            while (!batch.isEmpty()) {
                List<O> replies = call.apply(batch.stream().map(Request::input).toList());
                if (replies.isEmpty()) {
                    throw new IllegalStateException("A store answered none of a batch.");
                }
                replies.forEach(reply -> batch.remove().reply().complete(reply));
            }
        } catch (RuntimeException e) {
            fail(batch, e);
        } catch (OutOfMemoryError e) {
            // Letting it end this thread would leave every later request waiting for ever.
            fail(batch, new StoreUnavailableException("A batch did not fit in memory.", e));
        }
    }

    /** Fails the batch and every queued request, which would otherwise wait for a second timeout of the same store. */
    private void fail(Queue<Request<I, O>> batch, RuntimeException cause) {
        List<Request<I, O>> queued = queue.drain();
        listener.storeFailed();
        // This log line is the only place where an operator sees the cause: clients get a plain 503, and a full store
        // still passes its health check.
        if (cause instanceof StoreUnavailableException && System.nanoTime() - nextWarning >= 0) {
            nextWarning = System.nanoTime() + BETWEEN_WARNINGS_NANOS;
            LOG.log(Level.WARNING, "Requests are being refused. " + cause.getMessage());
        }
        batch.forEach(request -> request.fail(cause));
        batch.clear();
        queued.forEach(request -> request.fail(cause));
    }
}
