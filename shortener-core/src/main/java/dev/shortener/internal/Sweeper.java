package dev.shortener.internal;

import dev.shortener.ShortenerListener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.work.Threads;
import java.lang.System.Logger.Level;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Runs the housekeeping every second, and again at once while it says that more is waiting. */
public final class Sweeper {
    private static final System.Logger LOG = System.getLogger(Sweeper.class.getName());

    private final BooleanSupplier sweep;
    private final ShortenerListener listener;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread = Threads.daemon("sweep", this::run);
    private boolean failing;

    public Sweeper(BooleanSupplier sweep, ShortenerListener listener) {
        this.sweep = sweep;
        this.listener = listener;
    }

    public void start() {
        thread.start();
    }

    public void close() {
        closed.countDown();
        Threads.join(thread);
    }

    private void run() {
        try {
            boolean more = false;
            // The short pause leaves the store to visits between the steps of a long sweep.
            while (!closed.await(more ? 5 : 1000, TimeUnit.MILLISECONDS)) {
                more = sweepOnce();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean sweepOnce() {
        try {
            boolean more = sweep.getAsBoolean();
            failing = false;
            return more;
        } catch (StoreUnavailableException e) {
            // On an instance without visits, nothing else would tell the operator.
            if (!failing) {
                LOG.log(Level.WARNING, "The store cannot be used. " + e.getMessage());
            }
            failing = true;
            listener.storeFailed();
        } catch (RuntimeException e) {
            LOG.log(Level.ERROR, "The store failed during a sweep.", e);
        }
        return false;
    }
}
