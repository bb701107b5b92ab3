package dev.shortener.internal.journal;

import dev.shortener.ShortenerListener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.work.Threads;
import dev.shortener.store.VisitJournal.State;
import java.lang.System.Logger.Level;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Folds one partition when nobody asks: at once while visits are few, and after some seconds while they are many, since
 * a longer fold has fewer links for each visit. Its thread starts with the first visit, and sleeps while there are none.
 */
final class FoldSchedule {

    private static final System.Logger LOG = System.getLogger(FoldSchedule.class.getName());

    /** The least time between two looks at the journal. */
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A journal that grows by less in a tick, which is about 100 visits, is folded then. */
    private static final int BUSY_BYTES = 4096;

    /** From a visit to the end of its fold. It leaves a margin, so that statistics are at most 10 seconds behind. */
    private static final long MAX_DELAY_NANOS = TimeUnit.SECONDS.toNanos(9);

    /** What a fold is expected to take, as a share of the time in which its visits came, until one has been timed. */
    private static final double FIRST_SHARE = 0.8;

    private final PartitionFolder folder;
    private final long dueBytes;
    private final ShortenerListener listener;
    private final Thread thread;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean wanted;
    private boolean started;

    // The journal as the thread last saw it, and the last time at which it can have been empty.
    private long seenBytes;
    private long growth;
    private long seenAt = System.nanoTime();
    private long emptyAt = seenAt;
    private double foldShare = FIRST_SHARE;

    /** @param dueBytes the size from which the journal is folded whatever its age */
    FoldSchedule(int partition, PartitionFolder folder, long dueBytes, ShortenerListener listener) {
        this.folder = folder;
        this.dueBytes = dueBytes;
        this.listener = listener;
        this.thread = Threads.daemon("fold-" + partition, this::run);
    }

    /** Says that the journal is not empty. */
    void wake() {
        if (!wanted) {
            synchronized (this) {
                wanted = true;
                if (!started && closed.getCount() > 0) {
                    started = true;
                    thread.start();
                }
                notifyAll();
            }
        }
    }

    /** Has the thread fold what is left, and end. */
    synchronized void close() {
        closed.countDown();
        notifyAll();
    }

    void awaitEnd() {
        Threads.join(thread);
    }

    private void run() {
        try {
            for (boolean last = false; !last && awaitWanted(); ) {
                last = closed.await(seenAt + TICK_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
                tick(last);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized boolean awaitWanted() throws InterruptedException {
        while (!wanted && closed.getCount() > 0) {
            wait();
        }
        return wanted;
    }

    /** After a failure it sleeps until the next visit or sweep, which also tell the operator of an outage. */
    private void tick(boolean last) {
        wanted = false;
        long before = seenAt;
        seenAt = System.nanoTime();
        try {
            look(folder.state(), before);
            if (last || isDue()) {
                fold();
            } else {
                wanted = true;
            }
        } catch (StoreUnavailableException e) {
            listener.storeFailed();
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.log(Level.ERROR, "Visits could not be added to the statistics. They stay in the journal.", e);
        }
    }

    private void look(State state, long lastLook) {
        boolean foldedElsewhere = state.openBytes() < seenBytes;
        growth = state.openBytes() - (foldedElsewhere ? 0 : seenBytes);
        emptyAt = foldedElsewhere ? lastLook : emptyAt;
        seenBytes = state.openBytes();
    }

    private boolean isDue() {
        return growth < BUSY_BYTES || seenBytes >= dueBytes || (seenAt - emptyAt) * (1 + foldShare) >= MAX_DELAY_NANOS;
    }

    /** Folds the journal. Only a fold under heavy traffic is used to estimate how long the next will take. */
    private void fold() {
        folder.catchUp();
        foldShare = growth < BUSY_BYTES
                ? FIRST_SHARE
                : Math.min(1, (double) (System.nanoTime() - seenAt) / (seenAt - emptyAt));
        seenBytes = 0;
        emptyAt = seenAt;
    }
}
