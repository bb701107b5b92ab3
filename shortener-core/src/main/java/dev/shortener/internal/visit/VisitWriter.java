package dev.shortener.internal.visit;

import dev.shortener.ShortenerListener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.journal.LinkVisits;
import dev.shortener.internal.journal.VisitSink;
import dev.shortener.internal.work.WorkQueue;
import dev.shortener.store.StatsRepository;
import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Group commit for one partition: takes whatever is waiting, has the store confirm and count it in one call, and only
 * then answers. A batch that gets no reply is sent again under its number, before any other, until it gets one.
 */
final class VisitWriter {
    private static final System.Logger LOG = System.getLogger(VisitWriter.class.getName());
    private static final int MAX_VISITS = 1024;
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** Bounds the visits held during an outage, over all partitions. One unit of weight takes about 70 bytes. */
    private static final int MAX_HELD_WEIGHT = 600_000;

    private final VisitSink sink;
    private final Secret secret;
    private final Clock clock;
    private final Duration grace;
    private final ShortenerListener listener;
    private final String id = Tokens.id();
    private final WorkQueue<PendingVisit> queue;
    private final HeldVisits held;
    private long sequence;
    private boolean sentHeldLast;

    /** How many visitors in the batch being sent were redirected already, during an outage. */
    private volatile long servedInBatch;

    /** Guarded by this, so that no visit joins the queue after an outage has emptied it. */
    private @Nullable Outage outage;

    VisitWriter(int partition, int partitions, VisitSink sink, Secret secret, CoreSettings settings) {
        this.sink = sink;
        this.secret = secret;
        this.clock = settings.clock();
        this.grace = settings.outageGrace();
        this.listener = settings.listener();
        this.queue = new WorkQueue<>("count-" + partition, this::run);
        this.held = new HeldVisits(MAX_HELD_WEIGHT / partitions, secret);
    }

    void submit(PendingVisit visit) {
        try {
            synchronized (this) {
                if (outage == null) {
                    queue.post(visit);
                    return;
                }
                hold(visit, outage);
            }
            visit.verdict().complete(StatsRepository.Verdict.COUNTED);
        } catch (StoreUnavailableException e) {
            visit.fail(e);
        }
    }

    long waiting() {
        return queue.size() + held.visitors() + servedInBatch;
    }

    synchronized void close() {
        queue.close();
    }

    void awaitEnd() {
        queue.awaitEnd();
    }

    private void run() {
        for (TallyBatch batch = next(); batch != null; batch = next()) {
            servedInBatch = batch.servedVisitors();
            if (!deliver(batch)) {
                long lost = servedInBatch + held.visitors();
                if (lost > 0) {
                    LOG.log(Level.WARNING, "Stopping with " + lost + " visits that the store could not be told of.");
                }
                return;
            }
            servedInBatch = 0;
        }
    }

    /**
     * The next batch: alternately of visits held from an outage and of live ones, so that neither kind starves. Null
     * once the queue is closed and nothing is held.
     */
    private @Nullable TallyBatch next() {
        List<PendingVisit> visits = sentHeldLast ? queue.poll(MAX_VISITS) : List.of();
        if (visits.isEmpty()) {
            List<LinkVisits> served = held.take();
            if (!served.isEmpty()) {
                sentHeldLast = true;
                return TallyBatch.ofServed(served);
            }
            visits = queue.take(MAX_VISITS);
        }
        sentHeldLast = false;
        if (visits.isEmpty()) {
            return null;
        }
        TallyBatch batch = TallyBatch.fold(visits, secret);
        queue.putBack(visits.subList(batch.visits(), visits.size()));
        return batch;
    }

    /** Returns false if the shortener was closed and the store is still down. */
    private boolean deliver(TallyBatch batch) {
        sequence++;
        while (true) {
            boolean lastTry = queue.isClosed();
            try {
                List<StatsRepository.Verdict> verdicts = sink.count(id, sequence, batch.claims());
                endOutage();
                batch.settle(verdicts, held::add);
                listener.batchCounted(batch.visits());
                return true;
            } catch (StoreUnavailableException e) {
                listener.storeFailed();
                beginOutage(batch, e);
                servedInBatch = batch.servedVisitors();
            } catch (RuntimeException e) {
                // This is a bug in the store, not an outage, so sending the batch again would fail again.
                LOG.log(Level.ERROR, "The store failed on a batch of visits.", e);
                endOutage();
                batch.release(route -> false, e);
                return true;
            }
            if (lastTry) {
                return false;
            }
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }

    private void beginOutage(TallyBatch unanswered, StoreUnavailableException cause) {
        long now = clock.millis();
        // While the shortener closes, no visit is redirected uncounted: it would be lost when the process ends.
        boolean serves = !grace.isZero() && !queue.isClosed();
        Outage begun = new Outage(cause, serves ? now + grace.toMillis() : Long.MIN_VALUE);
        synchronized (this) {
            if (outage != null) {
                return;
            }
            outage = begun;
        }
        LOG.log(Level.WARNING, "Visits cannot be counted for now. " + cause.getMessage());
        unanswered.release(route -> begun.mayServe(route, now), cause);
        queue.drain().forEach(this::submit);
    }

    private synchronized void endOutage() {
        if (outage != null) {
            outage = null;
            LOG.log(Level.INFO, "The store is back, and visits are counted again.");
        }
    }

    private void hold(PendingVisit visit, Outage current) {
        if (queue.isClosed() || !current.mayServe(visit.route(), clock.millis()) || !held.offer(visit)) {
            throw current.cause();
        }
    }
}
