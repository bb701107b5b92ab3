package dev.shortener.internal.search;

import dev.shortener.code.Code;
import dev.shortener.internal.CoreSettings;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.index.IndexWalk;
import dev.shortener.internal.index.LinkTerms;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkSum;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.SearchRepository.Hit;
import dev.shortener.store.SearchRepository.Hits;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists and sums the links that a query means. Each page has a bounded time, and its cursor says how far it came. */
public final class LinkSearch {

    private static final Duration PAGE_TIME = Duration.ofSeconds(2);
    private static final Duration SORT_TIME = Duration.ofSeconds(1);
    private static final Duration SUM_TIME = Duration.ofSeconds(10);

    /** Up to this many candidates are sorted by visitors here. More are likely to turn up soon in the ranking. */
    private static final int MAX_SORTED = 10_000;

    private final Store store;
    private final Journals journals;
    private final LinkViews views;
    private final DomainRegistry domains;
    private final Cursors cursors;
    private final CoreSettings settings;
    private final Clock clock;

    public LinkSearch(
            Store store,
            Journals journals,
            LinkViews views,
            DomainRegistry domains,
            Secret secret,
            CoreSettings settings) {
        this.store = store;
        this.journals = journals;
        this.views = views;
        this.domains = domains;
        this.cursors = new Cursors(secret, "links");
        this.settings = settings;
        this.clock = settings.clock();
    }

    public LinkPage list(LinkQuery query, Rights rights) {
        Criteria criteria = new Criteria(query, rights, domains, settings);
        String sealed = query.cursor();
        ListCursor cursor = sealed == null || sealed.isEmpty() ? null : ListCursor.parse(cursors.open(sealed));
        return journals.read(backlog -> list(query, criteria, cursor, backlog));
    }

    public LinkSum sum(LinkQuery query, Rights rights) {
        Criteria criteria = new Criteria(query, rights, domains, settings);
        return journals.read(backlog -> {
            LongSummaryStatistics visitors = new LongSummaryStatistics();
            LongAdder active = new LongAdder();
            boolean complete = walkAll(criteria, SUM_TIME, hits -> {
                for (Hit hit : criteria.isSettledBy(hits) && backlog.isEmpty()
                        ? hits.items()
                        : matches(hits, criteria, backlog)) {
                    visitors.accept(hit.visitors());
                    active.add(hit.expired() ? 0 : 1);
                }
                return true;
            });
            return new LinkSum(visitors.getCount(), active.sum(), visitors.getSum(), complete);
        });
    }

    /** The newest link that has the tag. */
    public Optional<Code> anyWithTag(String tag) {
        return IndexWalk.linksWith(LinkTerms.tag(tag), store, clock)
                .filter(link -> StoredFields.tagsOf(link).contains(tag))
                .map(StoredLink::code)
                .findFirst();
    }

    private LinkPage list(LinkQuery query, Criteria criteria, @Nullable ListCursor cursor, Backlog backlog) {
        boolean backwards = cursor != null && cursor.backwards();
        SearchDeadline deadline = SearchDeadline.in(PAGE_TIME, clock);
        Set<Code> named = named(query, criteria);
        List<Candidates> sections = new ArrayList<>();
        sections.add(Candidates.of(named.stream().map(Place::named).toList(), backwards, Limits.STORE_CALL));
        // The first page of a search for a code shows that link at once, and leaves the sorting to the next.
        boolean hurries = cursor == null && !named.isEmpty() && store.search().isPresent();
        sections.addAll(afterNamed(query, criteria, backwards, hurries ? Duration.ZERO : SORT_TIME));
        if (backwards) {
            Collections.reverse(sections);
        }

        PageFiller filler = new PageFiller(
                store, criteria, link -> views.of(backlog.addTo(link)), query, named, deadline, clock.instant());
        Place reached = filler.fill(sections, cursor);
        List<Link> links = filler.links();
        String onwards = reached == null ? null : cursors.seal(new ListCursor(reached, backwards, false).text());
        String back = cursor == null || store.search().isEmpty()
                ? null
                : cursors.seal(cursor.reversed().text());
        if (backwards) {
            Collections.reverse(links);
            return new LinkPage(links, back, onwards);
        }
        return new LinkPage(links, onwards, back);
    }

    /** The links that have the text as their short URL, or on any domain as their code. */
    private Set<Code> named(LinkQuery query, Criteria criteria) {
        String text = Objects.toString(query.text(), "").strip();
        Stream<Code> onEachDomain = Code.parse(text).stream()
                .flatMap(code -> domains.list().stream().map(domain -> code.on(domain.nameUnlessDefault())));
        List<Code> codes = Stream.concat(criteria.shortUrl().stream(), onEachDomain)
                .filter(criteria::admits)
                .toList();
        Set<Code> named = new HashSet<>();
        OrderedLookups.of(codes, store, clock.instant())
                .forEachRemaining(lookup -> named.addAll(
                        lookup.link() == null
                                ? lookup.twins()
                                : List.of(lookup.link().link().code())));
        return named;
    }

    private List<Candidates> afterNamed(LinkQuery query, Criteria criteria, boolean backwards, Duration sortTime) {
        int stretch = Math.min(query.limit() + 1, Limits.PAGE);
        boolean byVisitors = query.filter().order() == LinkOrder.VISITORS;
        Candidates byAge = new CandidatesByAge(walkOf(criteria, backwards, stretch), criteria, backwards, byVisitors);
        if (!byVisitors) {
            return List.of(byAge);
        }
        return allIfFew(criteria, sortTime)
                .map(all -> List.of(Candidates.of(all, backwards, stretch)))
                .orElseGet(() ->
                        List.of(new CandidatesByVisitors(store, criteria, backwards, stretch, clock.instant()), byAge));
    }

    /** The places of all candidates in a list by visitors, unless that would take long or the ranking does better. */
    private Optional<List<Place>> allIfFew(Criteria criteria, Duration time) {
        if (!criteria.narrowsWalk() && store.search().isPresent()) {
            return Optional.empty();
        }
        List<Place> places = new ArrayList<>();
        boolean complete = walkAll(criteria, time, hits -> {
            hits.items()
                    .forEach(hit -> places.add(
                            hit.visitors() > 0
                                    ? Place.ranked(hit.position().code(), hit.visitors())
                                    : Place.aged(hit.position())));
            return places.size() < MAX_SORTED;
        });
        return complete ? Optional.of(places) : Optional.empty();
    }

    /** Passes each step's hits to the taker, until that returns false or the time is up. Tells whether it got them all. */
    private boolean walkAll(Criteria criteria, Duration time, Predicate<Hits> taker) {
        SearchDeadline deadline = SearchDeadline.in(time, clock);
        IndexWalk walk = walkOf(criteria, false, Limits.PAGE);
        Hits hits = criteria.narrow(walk.after(criteria.start()), false);
        while (taker.test(hits) && hits.next() != null && !deadline.hasPassed()) {
            hits = criteria.narrow(walk.after(hits.next()), false);
        }
        return hits.next() == null;
    }

    /** The hits whose links do match, with their latest visitors. */
    private List<Hit> matches(Hits hits, Criteria criteria, Backlog backlog) {
        List<Hit> matches = new ArrayList<>();
        Iterator<Lookup> lookups = OrderedLookups.of(
                hits.items().stream().map(hit -> hit.position().code()).toList(), store, clock.instant());
        for (Hit hit : hits.items()) {
            CountedLink stored = lookups.next().link();
            Link link = stored == null ? null : views.of(backlog.addTo(stored));
            if (stored != null && link != null && criteria.matches(stored.link(), link)) {
                matches.add(new Hit(hit.position(), link.visitors(), hit.expired()));
            }
        }
        return matches;
    }

    private IndexWalk walkOf(Criteria criteria, boolean oldestFirst, int stretch) {
        return new IndexWalk(store, criteria.terms(), criteria.words(), oldestFirst, stretch, clock);
    }
}
