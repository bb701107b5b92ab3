package dev.shortener.internal.journal;

import dev.shortener.internal.detail.DetailKeeper;
import dev.shortener.internal.detail.DetailPolicy;
import dev.shortener.store.ReportStore;
import dev.shortener.store.VisitJournal;
import dev.shortener.store.VisitJournal.Addition;
import dev.shortener.store.VisitJournal.Mark;
import dev.shortener.store.VisitJournal.Step;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one fold to its end. Each step moves the mark in the same atomic call that adds its sums, so a step counts once,
 * whichever instance takes it. An instance leaves a fold to the one that is moving it, and takes over one that stands
 * still.
 */
final class Fold {

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long STALLED_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    /** The mark stays at the start while the visits are fed, and an instance that takes over then feeds them again. */
    private static final long FEEDING_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final ReportStore store;
    private final int partition;
    private final DetailKeeper keeper;
    private final DetailPolicy policy;
    private final VisitFeed feed;
    private final Clock clock;
    private final String id;
    private @Nullable SortedJournal sorted;
    private boolean withDetail;

    Fold(
            ReportStore store,
            int partition,
            String id,
            DetailKeeper keeper,
            DetailPolicy policy,
            VisitFeed feed,
            Clock clock) {
        this.feed = feed;
        this.store = store;
        this.partition = partition;
        this.id = id;
        this.keeper = keeper;
        this.policy = policy;
        this.clock = clock;
    }

    /** @param own whether this instance has just begun it */
    void finish(Mark first, boolean own) {
        for (Mark mark = own ? first : awaitStall(first); mark != null; ) {
            SortedJournal journal = sorted();
            if (journal == null) {
                return;
            }
            if (mark.done() == 0 && feed.wantsVisits()) {
                feed.feed(id, journal::feedLinks);
            }
            SortedJournal.Slice slice =
                    journal.next(mark.done(), store.journal().additionsPerStep());
            // The mark is past the end if the store has lost the sealed part, as Redis can by eviction.
            Mark next = slice.done() >= journal.size() ? null : new Mark(id, slice.done());
            mark = apply(mark, next, slice) ? next : awaitStall(current());
        }
    }

    /** Null if the fold ended while its entries were being read. */
    private @Nullable SortedJournal sorted() {
        if (sorted == null) {
            byte[] bytes = store.journal().read(partition, VisitJournal.Part.SEALED);
            if (current() != null) {
                withDetail = policy.hasRoom(store.details(), partition);
                sorted = new SortedJournal(bytes);
            }
        }
        return sorted;
    }

    private boolean apply(Mark from, @Nullable Mark to, SortedJournal.Slice slice) {
        Map<LocalDate, Long> growth = new HashMap<>();
        List<Addition> additions = slice.sums().stream()
                .map(sum -> sum.toAddition(withDetail, growth))
                .toList();
        Optional<List<Integer>> logs =
                store.journal().apply(partition, new Step(from, to, additions, growth), clock.instant());
        logs.ifPresent(lengths -> keeper.tidy(
                IntStream.range(0, additions.size())
                        .filter(i -> keeper.isLong(additions.get(i).scope(), lengths.get(i)))
                        .mapToObj(i -> additions.get(i).scope())
                        .toList(),
                true));
        return logs.isPresent();
    }

    /** Waits while another instance moves the mark, and returns where it stopped; null once the fold has ended. */
    private @Nullable Mark awaitStall(@Nullable Mark seen) {
        Mark mark = seen;
        for (long movedAt = System.nanoTime(); mark != null && System.nanoTime() - movedAt < allowedAt(mark); ) {
            LockSupport.parkNanos(POLL_NANOS);
            Mark now = current();
            movedAt = mark.equals(now) ? movedAt : System.nanoTime();
            mark = now;
        }
        return mark;
    }

    private long allowedAt(Mark mark) {
        return mark.done() == 0 && feed.wantsVisits() ? FEEDING_NANOS : STALLED_NANOS;
    }

    private @Nullable Mark current() {
        Mark mark = store.journal().state(partition).mark();
        return mark != null && mark.fold().equals(id) ? mark : null;
    }
}
