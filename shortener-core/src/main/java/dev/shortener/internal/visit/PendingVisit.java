package dev.shortener.internal.visit;

import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.work.WorkQueue;
import dev.shortener.store.Row;
import dev.shortener.store.StatsRepository;
import dev.shortener.visit.Visitor;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A visit that waits for the store's verdict.
 *
 * @param variant the row of the rule or the part of a split that took it; null for none
 */
record PendingVisit(
        Route route,
        Visitor visitor,
        @Nullable Row variant,
        VisitCalendar.Moment moment,
        long postedAt,
        CompletableFuture<StatsRepository.Verdict> verdict)
        implements WorkQueue.Item {
    @Override
    public void fail(RuntimeException cause) {
        verdict.completeExceptionally(cause);
    }
}
