package dev.shortener.internal.journal;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.Tokens;
import dev.shortener.internal.detail.DetailKeeper;
import dev.shortener.internal.detail.DetailPolicy;
import dev.shortener.internal.work.WorkQueue;
import dev.shortener.store.ReportStore;
import dev.shortener.store.Store;
import dev.shortener.store.VisitJournal.Mark;
import dev.shortener.store.VisitJournal.Part;
import dev.shortener.store.VisitJournal.State;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Brings one partition's statistics up to date. Callers who ask at the same time share the work. */
final class PartitionFolder {

    private static final Duration MAX_WAIT = Duration.ofSeconds(15);
    private static final int SHORT_BYTES = 64 * 1024;

    /** What a journal held while it had this state. */
    record Frozen(State state, List<Backlog.Unfolded> parts) {}

    private final Store store;
    private final int partition;
    private final DetailPolicy policy;
    private final VisitFeed feed;
    private final Clock clock;
    private final ReentrantLock lock = new ReentrantLock(true);
    private final AtomicLong roundsBegun = new AtomicLong();

    /** Guarded by the lock. */
    private long lastRoundFinished;

    private volatile @Nullable Frozen frozen;

    PartitionFolder(Store store, int partition, DetailPolicy policy, VisitFeed feed, Clock clock) {
        this.feed = feed;
        this.store = store;
        this.partition = partition;
        this.policy = policy;
        this.clock = clock;
    }

    State state() {
        State state = store.reports()
                .map(reports -> reports.journal().state(partition))
                .orElse(new State(0, null));
        if (state.isEmpty()) {
            frozen = null;
        }
        return state;
    }

    /** Folds every visit that was in the journal when this was called. */
    void catchUp() {
        refusalOfCatchUp().ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** As {@link #catchUp}, but returns the failure of the fold itself, since the store may only be refusing writes. */
    Optional<StoreUnavailableException> refusalOfCatchUp() {
        long begunBefore = roundsBegun.get();
        if (state().isEmpty()) {
            return Optional.empty();
        }
        acquireLock();
        try {
            if (lastRoundFinished <= begunBefore) {
                long round = roundsBegun.incrementAndGet();
                store.reports().ifPresent(this::foldAll);
                lastRoundFinished = round;
                frozen = null;
            }
            return Optional.empty();
        } catch (StoreUnavailableException e) {
            return Optional.of(e);
        } finally {
            lock.unlock();
        }
    }

    /**
     * Reads the journal as it is, for when it cannot be folded. The caller must check that the state still holds.
     *
     * @return empty if it changed while it was being read
     */
    Optional<Frozen> freeze() {
        acquireLock();
        try {
            State state = state();
            Frozen known = frozen;
            if (known != null && known.state().equals(state) && isDistinctive(state)) {
                return Optional.of(known);
            }
            Mark mark = state.mark();
            byte[] open = read(Part.OPEN);
            byte[] sealed = mark == null ? new byte[0] : read(Part.SEALED);
            if (!state().equals(state)) {
                return Optional.empty();
            }
            known = new Frozen(
                    state,
                    List.of(
                            Backlog.Unfolded.of(new SortedJournal(open), 0),
                            Backlog.Unfolded.of(new SortedJournal(sealed), mark == null ? 0 : mark.done())));
            frozen = known;
            return Optional.of(known);
        } finally {
            lock.unlock();
        }
    }

    Optional<DetailKeeper> keeper() {
        return store.reports()
                .map(reports -> new DetailKeeper(reports.details(), partition, store.partitions(), policy, clock));
    }

    /** Runs up to two folds to their end, since one that another instance has begun may lack the latest visits. */
    private void foldAll(ReportStore reports) {
        for (int folds = 0; folds < 2; folds++) {
            String id = Tokens.id();
            Mark mark = reports.journal().seal(partition, id).orElse(null);
            if (mark == null) {
                return;
            }
            boolean own = mark.fold().equals(id);
            new Fold(reports, partition, mark.fold(), keeper().orElseThrow(), policy, feed, clock).finish(mark, own);
            if (own) {
                return;
            }
        }
    }

    /** Whether no later journal is likely to have this state too. Two short ones often have the same size. */
    private static boolean isDistinctive(State state) {
        return state.mark() != null || state.openBytes() > SHORT_BYTES;
    }

    private byte[] read(Part part) {
        return store.reports()
                .map(reports -> reports.journal().read(partition, part))
                .orElse(new byte[0]);
    }

    private void acquireLock() {
        try {
            if (!lock.tryLock(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw WorkQueue.overloaded();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw WorkQueue.shuttingDown();
        }
    }
}
