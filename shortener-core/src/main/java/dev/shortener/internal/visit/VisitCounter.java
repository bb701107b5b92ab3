package dev.shortener.internal.visit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.LinkHistory;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.work.HashClient;
import dev.shortener.link.LinkField;
import dev.shortener.link.Variant;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Hands each visit to the writer of its link's partition, which gets the store's verdict. */
public final class VisitCounter {
    private final Store store;
    private final Journals journals;
    private final VisitCalendar calendar;
    private final Clock clock;
    private final List<VisitWriter> writers;
    private final List<FormWriter> formWriters;

    public VisitCounter(
            Store store,
            Journals journals,
            Records records,
            Secret secret,
            VisitCalendar calendar,
            CoreSettings settings) {
        this.journals = journals;
        this.store = store;
        this.calendar = calendar;
        this.clock = settings.clock();
        this.writers = IntStream.range(0, store.partitions())
                .mapToObj(partition ->
                        new VisitWriter(partition, store.partitions(), journals.sink(partition), secret, settings))
                .toList();
        this.formWriters = IntStream.range(0, store.partitions())
                .mapToObj(partition -> new FormWriter(
                        partition, store, journals.sink(partition), records, secret, settings, writers.get(partition)))
                .toList();
    }

    /** Asks whether the link is still as the route has it, and counts nothing. */
    CompletableFuture<Verdict> probe(Route route) {
        return count(route, Visitor.probe(), Variant.DEFAULT);
    }

    /**
     * Completes once the store can hold this version of a link to its visit limit. A store raises a limited link's
     * visitors at once, but those from before an edit gave it the limit may still be in the journal.
     */
    CompletableFuture<?> prepare(StoredLink link) {
        return link.maxVisits() > 0 && LinkHistory.mayHaveChanged(link, LinkField.MAX_VISITS)
                ? journals.catchUpAsync(link.code())
                : completedFuture(true);
    }

    CompletableFuture<Verdict> count(Route route, Visitor visitor, String variant) {
        PendingVisit pending = pending(route, visitor, variant);
        writers.get(store.partitionOf(route.code())).submit(pending);
        return pending.verdict();
    }

    /** As {@link #count}, but a form that is sent again is not counted again. */
    CompletableFuture<Verdict> countOnce(Visit visit, Route route, Visitor visitor, String variant, long arrived) {
        if (visit.formId().isEmpty()) {
            return count(route, visitor, variant);
        }
        SentForm form = new SentForm(visit.formId().get(), clientOf(visit), arrived, pending(route, visitor, variant));
        formWriters.get(store.partitionOf(route.code())).submit(form);
        return form.visit().verdict();
    }

    /** Visits in the queues, and those held in an outage. */
    long waiting() {
        return writers.stream().mapToLong(VisitWriter::waiting).sum();
    }

    /** Delivers what it can, then ends the writers. */
    public void close() {
        formWriters.forEach(FormWriter::close);
        formWriters.forEach(FormWriter::awaitEnd);
        writers.forEach(VisitWriter::close);
        writers.forEach(VisitWriter::awaitEnd);
    }

    /** The client in whose name a visit's slow work is queued. */
    static HashClient clientOf(Visit visit) {
        return visit.address()
                .map(address -> HashClient.at(address, HashClient.Line.PUBLIC))
                .or(() -> visit.visitor().address().map(name -> new HashClient(HashClient.Line.PUBLIC, name)))
                .orElse(HashClient.UNKNOWN);
    }

    private PendingVisit pending(Route route, Visitor visitor, String variant) {
        return new PendingVisit(
                route, visitor, variant, calendar.at(clock.millis()), System.nanoTime(), new CompletableFuture<>());
    }
}
