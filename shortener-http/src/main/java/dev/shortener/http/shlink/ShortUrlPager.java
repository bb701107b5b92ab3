package dev.shortener.http.shlink;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.shortener.http.shlink.ShlinkQuery.Ordering;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkQuery;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a numbered page of links, and how many there are in all. In an order that the core has, it passes over the earlier
 * pages and holds only the one that is wanted. In any other it reads every match, and holds those up to the page's end.
 */
final class ShortUrlPager {
    /** The most links that one request holds. */
    private static final int MAX_HELD = 50_000;

    private static final Ordering NEWEST_FIRST = new Ordering("dateCreated", true);

    /** The text that a request may hold: that of one of the core's pages, or ten times that for many links. */
    private static final long USUAL_CHARACTERS = 2_000_000;

    private static final long MOST_CHARACTERS = 10_000_000;

    private static final Map<String, LinkOrder> IN_THE_CORE =
            Map.of("dateCreated", LinkOrder.CREATED, "visits", LinkOrder.VISITORS, "nonBotVisits", LinkOrder.VISITORS);

    private static final Map<String, Comparator<ListedLink>> ASCENDING = Map.of(
            "dateCreated", comparing(ListedLink::created),
            "visits", comparing(ListedLink::visitors),
            "nonBotVisits", comparing(ListedLink::visitors),
            "shortCode", comparing(link -> link.code().value(), String.CASE_INSENSITIVE_ORDER),
            "longUrl", comparing(ListedLink::longUrl, String.CASE_INSENSITIVE_ORDER),
            "title", comparing(link -> Objects.toString(link.title(), ""), String.CASE_INSENSITIVE_ORDER));

    /** Gives equal links the same places in every request, so that none is on two pages. */
    private static final Comparator<ListedLink> TIES = comparing(ListedLink::created)
            .reversed()
            .thenComparing(link -> link.code().key());

    record Found(List<ListedLink> links, long total) {}

    private final ShortUrlSearch search;
    private final PageNumber page;
    private final Ordering ordering;
    private final @Nullable LinkOrder coreOrder;
    private long matches;
    private long characters;

    ShortUrlPager(ShortUrlSearch search, PageNumber page, Ordering ordering) {
        this.search = search;
        this.page = page;
        this.ordering = ordering;
        this.coreOrder = ordering.descending() ? IN_THE_CORE.get(ordering.field()) : null;
    }

    static Ordering orderingOf(ShlinkQuery query) {
        return query.ordering(NEWEST_FIRST, ASCENDING.keySet());
    }

    /** Whether it may hold more links than any of our own routes does. */
    boolean isLarge() {
        return (coreOrder == null ? page.end() : page.capacity()) > LinkWalk.BATCH;
    }

    /** For one use. */
    Found find(LinkWalk walk) {
        return coreOrder == null ? sorting(walk) : skipping(walk, coreOrder);
    }

    private Found skipping(LinkWalk walk, LinkOrder order) {
        boolean coreCounts = search.checks().isEmpty();
        LinkQuery query = search.query()
                .withFilter(search.query().filter().sortedBy(order))
                .withLimit((int) Math.min(LinkWalk.BATCH, coreCounts ? page.end() + 1 : LinkWalk.BATCH));
        List<ListedLink> held = new ArrayList<>();
        walk.whileTrue(query, some -> {
            for (Link link : some) {
                if (search.passes(link) && ++matches > page.start() && matches <= page.end()) {
                    hold(held, ListedLink.of(link));
                    requireRoom(held);
                }
            }
            return !coreCounts || matches <= page.end();
        });
        return new Found(held, coreCounts && matches > page.end() ? walk.count(search.query()) : matches);
    }

    private Found sorting(LinkWalk walk) {
        Comparator<ListedLink> order = ordering.applyTo(requireNonNull(ASCENDING.get(ordering.field())))
                .thenComparing(TIES);
        PriorityQueue<ListedLink> held = new PriorityQueue<>(order.reversed());
        walk.all(
                search.query(),
                some -> some.stream().filter(search::passes).forEach(link -> {
                    matches++;
                    hold(held, ListedLink.of(link));
                    if (held.size() > page.end()) {
                        characters -= held.remove().characters();
                    }
                    requireRoom(held);
                }));
        return new Found(page.cut(held.stream().sorted(order).toList()), matches);
    }

    private void hold(Collection<ListedLink> held, ListedLink link) {
        held.add(link);
        characters += link.characters();
    }

    private void requireRoom(Collection<ListedLink> held) {
        if (held.size() > MAX_HELD || characters > (isLarge() ? MOST_CHARACTERS : USUAL_CHARACTERS)) {
            throw LinkWalk.tooMany("would have to hold more links, or longer ones, than the service has room for (at"
                    + " most 50,000). Smaller pages in the order dateCreated-DESC reach any link");
        }
    }
}
