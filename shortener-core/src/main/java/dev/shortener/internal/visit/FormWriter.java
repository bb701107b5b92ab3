package dev.shortener.internal.visit;

import dev.shortener.ShortenerListener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.VisitSink;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.visit.BatchNumbers.BatchNumber;
import dev.shortener.internal.work.WorkQueue;
import dev.shortener.store.CountedLink;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/**
 * Counts the visits that forms make in one partition, each as a batch of its own under the form's number. A store
 * counts a batch once and gives a repeat the first verdict, so every click on one form gets the same answer, in whatever
 * order and on whichever instances they run.
 */
final class FormWriter {
    private final VisitSink sink;
    private final Store store;
    private final Secret secret;
    private final Clock clock;
    private final ShortenerListener listener;
    private final VisitWriter ordinary;
    private final FormMarks marks;
    private final WorkQueue<SentForm> queue;

    /** @param ordinary counts a form that cannot be given a batch number, without the guard against a second click */
    FormWriter(
            int partition,
            Store store,
            VisitSink sink,
            Records records,
            Secret secret,
            CoreSettings settings,
            VisitWriter ordinary) {
        this.sink = sink;
        this.store = store;
        this.secret = secret;
        this.clock = settings.clock();
        this.listener = settings.listener();
        this.ordinary = ordinary;
        this.marks = new FormMarks(records, store.urls(), secret, clock);
        this.queue = new WorkQueue<>("forms-" + partition, this::run);
    }

    void submit(SentForm form) {
        try {
            queue.post(form);
        } catch (StoreUnavailableException e) {
            form.fail(e);
        }
    }

    void close() {
        queue.close();
    }

    void awaitEnd() {
        queue.awaitEnd();
    }

    private void run() {
        for (List<SentForm> next = queue.take(1); !next.isEmpty(); next = queue.take(1)) {
            SentForm form = next.get(0);
            try {
                numberOf(form)
                        .ifPresentOrElse(
                                number -> form.visit().verdict().complete(count(form.visit(), number)),
                                () -> ordinary.submit(form.visit()));
            } catch (RuntimeException e) {
                listener.storeFailed();
                form.fail(e);
            }
        }
    }

    /** A store that refuses the mark may still count visits, as a full Redis does. */
    private Optional<BatchNumber> numberOf(SentForm form) {
        try {
            return marks.numberOf(form);
        } catch (StoreUnavailableException e) {
            listener.storeFailed();
            return Optional.empty();
        }
    }

    private Verdict count(PendingVisit visit, BatchNumber number) {
        // A store answers a repeated batch with its first verdict, even if the link has been edited or deleted since.
        // So the link is checked here first.
        Route route = visit.route();
        CountedLink current =
                store.urls().find(List.of(route.code()), clock.instant()).get(0).link();
        if (current == null || !current.link().version().equals(route.version())) {
            return Verdict.CHANGED;
        }
        TallyBatch batch = TallyBatch.fold(List.of(visit), secret);
        Verdict verdict =
                sink.count(number.writer(), number.sequence(), batch.claims()).get(0);
        listener.batchCounted(1);
        return verdict;
    }
}
