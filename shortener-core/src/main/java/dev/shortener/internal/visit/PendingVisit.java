package dev.shortener.internal.visit;

import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.work.WorkQueue;
import dev.shortener.store.StatsRepository;
import dev.shortener.visit.Visitor;
import java.util.concurrent.CompletableFuture;

/**
 * A visit that waits for the store's verdict.
 *
 * @param variant the name of the rule or the part of a split that took it
 */
record PendingVisit(
        Route route,
        Visitor visitor,
        String variant,
        VisitCalendar.Moment moment,
        long postedAt,
        CompletableFuture<StatsRepository.Verdict> verdict)
        implements WorkQueue.Item {
    @Override
    public void fail(RuntimeException cause) {
        verdict.completeExceptionally(cause);
    }
}
