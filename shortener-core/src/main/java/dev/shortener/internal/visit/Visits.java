package dev.shortener.internal.visit;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Secret;
import dev.shortener.internal.link.BatchedLinks;
import dev.shortener.internal.link.Passwords;
import dev.shortener.internal.record.Records;
import dev.shortener.internal.stats.VisitCalendar;
import dev.shortener.internal.work.HashClient;
import dev.shortener.internal.work.Workers;
import dev.shortener.store.CountedLink;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Decides the answer to each visit. The store confirms every answer, except during an outage. */
public final class Visits {
    private static final int MAX_RELOADS = 50;
    private static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);
    private static final Resolution ENDED = new Resolution.NotFound(Resolution.Reason.ENDED);

    private final Store store;
    private final BatchedLinks links;
    private final VisitCalendar calendar;
    private final Workers workers;
    private final CoreSettings settings;
    private final RouteCache cache;
    private final List<VisitWriter> writers;
    private final List<FormWriter> formWriters;

    public Visits(
            Store store,
            BatchedLinks links,
            Records records,
            Secret secret,
            VisitCalendar calendar,
            Workers workers,
            CoreSettings settings) {
        this.store = store;
        this.links = links;
        this.calendar = calendar;
        this.workers = workers;
        this.settings = settings;
        this.cache = new RouteCache(settings.cacheSize());
        this.writers = IntStream.range(0, store.partitions())
                .mapToObj(partition -> new VisitWriter(partition, store, secret, settings))
                .toList();
        this.formWriters = IntStream.range(0, store.partitions())
                .mapToObj(partition ->
                        new FormWriter(partition, store, records, secret, settings, writers.get(partition)))
                .toList();
    }

    public CompletableFuture<Resolution> visit(Visit visit) {
        Route cached = cache.get(visit.code());
        // The cache is skipped for a link that it has as expired or not started, since an edit may have changed that.
        // It is also skipped for a password, whose slow check must not be wasted on an outdated hash.
        if (cached != null
                && cached.isOpenAt(settings.clock().millis())
                && visit.password().isEmpty()) {
            settings.listener().cacheHit();
            return admit(visit, cached, 0);
        }
        settings.listener().cacheMissed();
        return load(visit, 0);
    }

    /** Whether the visit's link is closed only because it has not started. */
    public CompletableFuture<Boolean> isEarly(Visit visit) {
        return links.findSpelt(visit.code()).thenApply(lookup -> {
            CountedLink found = lookup.link();
            return found != null
                    && settings.clock().millis()
                            < Route.of(found.link(), settings.redirect()).opens()
                    && !settings.targets().isBlocked(found.link().target());
        });
    }

    /** Drops a link that this instance has just changed, so that not even an outage revives its old target. */
    public void forget(Code code) {
        cache.remove(code);
    }

    /**
     * Makes the store list a link's new tags now, with an uncounted visit, instead of at the next real one. A failure
     * is ignored, since that next visit lists them too.
     */
    public void announceTags(StoredLink link) {
        confirm(Route.of(link, settings.redirect()), Visitor.probe())
                .handle((verdict, failure) -> true)
                .join();
    }

    /** Visits in the queues, and those held in an outage. */
    public long waiting() {
        return writers.stream().mapToLong(VisitWriter::waiting).sum();
    }

    /** Delivers what it can, then ends the writers. */
    public void close() {
        formWriters.forEach(FormWriter::close);
        formWriters.forEach(FormWriter::awaitEnd);
        writers.forEach(VisitWriter::close);
        writers.forEach(VisitWriter::awaitEnd);
    }

    private CompletableFuture<Resolution> load(Visit visit, int reloads) {
        if (reloads == MAX_RELOADS) {
            return failedFuture(new StoreUnavailableException("This link keeps changing. Try again."));
        }
        return links.findSpelt(visit.code()).thenCompose(lookup -> {
            CountedLink found = lookup.link();
            if (found == null) {
                boolean expired = lookup.tombstones().stream().anyMatch(gone -> gone.requestId() == null);
                return completedFuture(expired ? ENDED : UNKNOWN);
            }
            Route route = Route.of(found.link(), settings.redirect());
            long now = settings.clock().millis();
            if (!route.isOpenAt(now)
                    || settings.targets().isBlocked(found.link().target())) {
                cache.remove(route.code());
                return completedFuture(now >= route.closes() ? ENDED : UNKNOWN);
            }
            cache.put(route);
            return admit(visit, route, reloads);
        });
    }

    private CompletableFuture<Resolution> admit(Visit visit, Route route, int reloads) {
        if (route.leadsBackTo(visit)) {
            return answer(visit, route, confirm(route, Visitor.probe()), Visits::refuseLoop, reloads);
        }
        Visitor visitor = visitorOf(visit, route);
        if (!route.guarded()) {
            return answer(visit, route, confirm(route, visitor), () -> route.redirect(visit), reloads);
        }
        if (visitor.kind() != Visitor.Kind.PERSON) {
            return answer(visit, route, confirm(route, visitor), Resolution.Withheld::new, reloads);
        }
        String hash = route.passwordHash();
        if (hash != null && visit.password().isEmpty()) {
            return askForPassword(visit, route, reloads);
        }
        long arrived = settings.clock().millis();
        CompletableFuture<Boolean> allowed = hash == null
                ? completedFuture(true)
                : workers.compute(
                        clientOf(visit),
                        () -> Passwords.matches(visit.password().get(), hash));
        return allowed.thenCompose(right -> right
                ? answer(visit, route, countOnce(visit, route, visitor, arrived), () -> route.redirect(visit), reloads)
                : askForPassword(visit, route, reloads));
    }

    private CompletableFuture<Resolution> askForPassword(Visit visit, Route route, int reloads) {
        Resolution form = new Resolution.PasswordRequired(visit.password().isPresent());
        return answer(visit, route, confirm(route, Visitor.probe()), () -> form, reloads);
    }

    private CompletableFuture<Resolution> answer(
            Visit visit,
            Route route,
            CompletableFuture<Verdict> verdict,
            Supplier<Resolution> ifConfirmed,
            int reloads) {
        return verdict.thenCompose(given -> switch (given) {
            case COUNTED -> completedFuture(ifConfirmed.get());
            case USED_UP -> completedFuture(ENDED);
            case CHANGED, GONE -> {
                cache.remove(route.code());
                yield load(visit, reloads + 1);
            }
        });
    }

    private CompletableFuture<Verdict> confirm(Route route, Visitor visitor) {
        PendingVisit pending = pending(route, visitor);
        writers.get(store.partitionOf(route.code())).submit(pending);
        return pending.verdict();
    }

    private CompletableFuture<Verdict> countOnce(Visit visit, Route route, Visitor visitor, long arrived) {
        if (visit.formId().isEmpty()) {
            return confirm(route, visitor);
        }
        SentForm form = new SentForm(visit.formId().get(), clientOf(visit), arrived, pending(route, visitor));
        formWriters.get(store.partitionOf(route.code())).submit(form);
        return form.visit().verdict();
    }

    private PendingVisit pending(Route route, Visitor visitor) {
        return new PendingVisit(
                route, visitor, calendar.at(settings.clock().millis()), System.nanoTime(), new CompletableFuture<>());
    }

    /** A visitor who sends a form or types a password counts as a person, even with a bot's user agent. */
    private static Visitor visitorOf(Visit visit, Route route) {
        boolean acted = visit.formId().isPresent()
                || (route.passwordHash() != null && visit.password().isPresent());
        return acted && visit.visitor().kind() != Visitor.Kind.PERSON
                ? Visitor.person().build()
                : visit.visitor();
    }

    private static HashClient clientOf(Visit visit) {
        return visit.address()
                .map(address -> HashClient.at(address, HashClient.Line.PUBLIC))
                .or(() -> visit.visitor().address().map(name -> new HashClient(HashClient.Line.PUBLIC, name)))
                .orElse(HashClient.UNKNOWN);
    }

    private static Resolution refuseLoop() {
        throw new ShortenerException(
                Problem.NOT_FOUND, "This link leads back to itself. Whoever made it needs to give it another target.");
    }
}
