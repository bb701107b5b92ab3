package dev.shortener.internal.visit;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.link.ForwardingLinks;
import dev.shortener.internal.link.LinkUrls;
import dev.shortener.internal.link.Passwords;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.target.ForwardedPath;
import dev.shortener.internal.work.Workers;
import dev.shortener.link.LinkField;
import dev.shortener.link.Variant;
import dev.shortener.store.CountedLink;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.StoredLink;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides the answer to each visit. The store confirms every answer, except during an outage. */
public final class Visits {
    private static final int MAX_RELOADS = 50;
    private static final Resolution UNKNOWN = new Resolution.NotFound(Resolution.Reason.UNKNOWN);
    private static final Resolution ENDED = new Resolution.NotFound(Resolution.Reason.ENDED);
    private static final Resolution UNCONFIRMED = new Resolution.Withheld(Resolution.Withheld.Cause.UNCONFIRMED);

    /** One try at answering a visit with one version of its link. */
    private record Attempt(Visit visit, Route route, int reloads) {}

    private final ForwardingLinks links;
    private final DomainRegistry domains;
    private final VisitCounter counter;
    private final Workers workers;
    private final CoreSettings settings;
    private final RouteCache cache;

    public Visits(
            ForwardingLinks links,
            DomainRegistry domains,
            VisitCounter counter,
            Workers workers,
            CoreSettings settings) {
        this.links = links;
        this.domains = domains;
        this.counter = counter;
        this.workers = workers;
        this.settings = settings;
        this.cache = new RouteCache(settings.cacheSize());
    }

    public CompletableFuture<Resolution> visit(Visit visit) {
        Route cached = Code.parse(visit.code())
                .map(code -> cache.get(code.on(domainOf(visit))))
                .orElse(null);
        long now = settings.clock().millis();
        // The cache is skipped for a link that it has as expired or not started, since an edit may have changed that.
        // It is also skipped for a password, whose slow check must not be wasted on an outdated hash.
        if (cached != null && cached.isOpenAt(now) && visit.password().isEmpty()) {
            settings.listener().cacheHit();
            return admit(new Attempt(visit, cached, 0), ForwardedPath.NONE, now);
        }
        settings.listener().cacheMissed();
        return load(visit, 0);
    }

    /** Whether the visit's link is closed only because it has not started. */
    public CompletableFuture<Boolean> isEarly(Visit visit) {
        return links.find(domainOf(visit), visit).thenApply(found -> {
            CountedLink link = found.lookup().link();
            if (link == null) {
                return false;
            }
            StoredFields fields = StoredFields.of(link.link());
            Instant start = fields.startsAt();
            return start != null && settings.clock().instant().isBefore(start) && !isStopped(fields);
        });
    }

    /** See {@link ForwardingLinks#previewed}. */
    public CompletableFuture<Optional<Code>> previewed(Visit visit) {
        return links.previewed(domainOf(visit), visit);
    }

    /** Drops a link that this instance has just changed, so that not even an outage revives its old target. */
    public void forget(Code code) {
        cache.remove(code);
    }

    /** Drops every link, because a host has been blocked. The store confirms a link's version, and knows nothing of that. */
    public void forgetAll() {
        cache.clear();
    }

    /**
     * Makes the store list a link's new tags now, with an uncounted visit, instead of at the next real one. A failure
     * is ignored, since that next visit lists them too.
     */
    public void announceTags(StoredLink link) {
        counter.probe(Route.of(link, StoredFields.of(link), settings.redirect()))
                .handle((verdict, failure) -> true)
                .join();
    }

    /** Visits in the queues, and those held in an outage. */
    public long waiting() {
        return counter.waiting();
    }

    private CompletableFuture<Resolution> load(Visit visit, int reloads) {
        if (reloads == MAX_RELOADS) {
            return failedFuture(new StoreUnavailableException("This link keeps changing. Try again."));
        }
        return links.find(domainOf(visit), visit).thenCompose(found -> {
            CountedLink counted = found.lookup().link();
            if (counted == null) {
                boolean expired = found.lookup().tombstones().stream().anyMatch(gone -> gone.requestId() == null);
                return completedFuture(expired ? ENDED : UNKNOWN);
            }
            StoredLink link = counted.link();
            Route cached = cache.get(link.code());
            if (cached != null && cached.version().equals(link.version())) {
                return admitIfOpen(new Attempt(visit, cached, reloads), found.rest());
            }
            StoredFields fields = StoredFields.of(link);
            Route route = Route.of(link, fields, settings.redirect());
            Set<String> judgedBy = settings.targets().alsoBlocked();
            if (isStopped(fields)) {
                cache.remove(link.code());
                return completedFuture(settings.clock().millis() >= route.closes() ? ENDED : UNKNOWN);
            }
            Attempt attempt = new Attempt(visit, route, reloads);
            long now = settings.clock().millis();
            return !route.isOpenAt(now)
                    ? closed(attempt, now)
                    : counter.prepare(link).thenCompose(ready -> {
                        cache.put(route);
                        // A host may have been blocked, and the cache emptied, since the link was judged.
                        if (!judgedBy.equals(settings.targets().alsoBlocked())) {
                            cache.remove(route.code());
                        }
                        return admitIfOpen(attempt, found.rest());
                    });
        });
    }

    private CompletableFuture<Resolution> admitIfOpen(Attempt attempt, ForwardedPath rest) {
        long now = settings.clock().millis();
        return attempt.route().isOpenAt(now) ? admit(attempt, rest, now) : closed(attempt, now);
    }

    private CompletableFuture<Resolution> closed(Attempt attempt, long now) {
        Route route = attempt.route();
        cache.remove(route.code());
        return completedFuture(now >= route.closes() ? route.ended(attempt.visit()) : UNKNOWN);
    }

    private CompletableFuture<Resolution> admit(Attempt attempt, ForwardedPath rest, long now) {
        Visit visit = attempt.visit();
        Route route = attempt.route();
        Destination to = route.choose(visit, now);
        Resolution.Redirect redirect = route.redirect(to, visit, rest);
        if (redirect == null) {
            return answer(attempt, counter.probe(route), () -> UNKNOWN);
        }
        if (to.leadsBackTo(visit, redirect.location())) {
            return answer(attempt, counter.probe(route), Visits::refuseLoop);
        }
        Visitor visitor = visitorOf(visit, route);
        if (!route.guarded()) {
            return answer(attempt, counter.count(route, visitor, to.variant()), () -> redirect);
        }
        if (visitor.kind() != Visitor.Kind.PERSON) {
            return answer(attempt, counter.count(route, visitor, Variant.DEFAULT), Resolution.Withheld::new);
        }
        String hash = route.passwordHash();
        if (hash == null && route.asksToConfirm() && !visit.isConfirmed()) {
            return answer(attempt, counter.probe(route), () -> UNCONFIRMED);
        }
        if (hash != null && visit.password().isEmpty()) {
            return askForPassword(attempt);
        }
        CompletableFuture<Boolean> allowed = hash == null
                ? completedFuture(true)
                : workers.compute(
                        VisitCounter.clientOf(visit),
                        () -> Passwords.matches(visit.password().get(), hash));
        return allowed.thenCompose(right -> right
                ? answer(attempt, counter.countOnce(visit, route, visitor, to.variant(), now), () -> redirect)
                : askForPassword(attempt));
    }

    private CompletableFuture<Resolution> askForPassword(Attempt attempt) {
        Resolution form =
                new Resolution.PasswordRequired(attempt.visit().password().isPresent());
        return answer(attempt, counter.probe(attempt.route()), () -> form);
    }

    private CompletableFuture<Resolution> answer(
            Attempt attempt, CompletableFuture<Verdict> verdict, Supplier<Resolution> ifConfirmed) {
        return verdict.thenCompose(given -> switch (given) {
            case COUNTED -> completedFuture(ifConfirmed.get());
            case USED_UP -> completedFuture(attempt.route().ended(attempt.visit()));
            case CHANGED, GONE -> {
                cache.remove(attempt.route().code());
                yield load(attempt.visit(), attempt.reloads() + 1);
            }
        });
    }

    /** What a code on the visit's domain has: null for the default one. */
    private @Nullable String domainOf(Visit visit) {
        return domains.at(visit.domain().orElse(null)).nameUnlessDefault();
    }

    private boolean isStopped(StoredFields fields) {
        return fields.has(LinkField.DISABLED) || LinkUrls.isAnyBlocked(fields.values(), settings.targets());
    }

    /** A visitor who sends a form, types a password or confirms counts as a person, even with a bot's user agent. */
    private static Visitor visitorOf(Visit visit, Route route) {
        boolean acted = visit.formId().isPresent()
                || (route.asksToConfirm() && visit.isConfirmed())
                || (route.passwordHash() != null && visit.password().isPresent());
        return acted ? visit.visitor().as(Visitor.Kind.PERSON) : visit.visitor();
    }

    private static Resolution refuseLoop() {
        throw new ShortenerException(
                Problem.NOT_FOUND, "This link leads back to itself. Whoever made it needs to give it another target.");
    }
}
