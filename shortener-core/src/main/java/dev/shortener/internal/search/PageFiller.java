package dev.shortener.internal.search;

import dev.shortener.code.Code;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkQuery;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads candidates' links until a page is full, or its time is up. For one use. */
final class PageFiller {

    private final Store store;
    private final Criteria criteria;
    private final Function<CountedLink, Link> views;
    private final LinkQuery query;
    private final Set<Code> named;
    private final SearchDeadline deadline;
    private final Instant now;

    private final Map<Code, Link> found = new LinkedHashMap<>();
    private final TextBudget reply = TextBudget.ofReply();
    private @Nullable Place reached;

    /** The named codes are those of the first section, which the others leave out. */
    PageFiller(
            Store store,
            Criteria criteria,
            Function<CountedLink, Link> views,
            LinkQuery query,
            Set<Code> named,
            SearchDeadline deadline,
            Instant now) {
        this.store = store;
        this.criteria = criteria;
        this.views = views;
        this.query = query;
        this.named = named;
        this.deadline = deadline;
        this.now = now;
    }

    /** Returns the place after which more may follow; null at the end of the list. */
    @Nullable
    Place fill(List<Candidates> sections, @Nullable ListCursor cursor) {
        if (cursor != null) {
            reached = cursor.place();
            if (cursor.inclusive()) {
                take(List.of(reached));
            }
        }
        boolean hasNamed = false;
        for (Candidates section : sections) {
            Page<Place, Place> page;
            do {
                page = section.after(reached);
                if (!take(page.items())) {
                    return reached;
                }
                reached = page.next() == null ? reached : page.next();
                // Whoever names a link has found it, and should not wait for a search of all the others.
                if (page.next() != null && (isFull() || hasNamed || deadline.hasPassed())) {
                    return reached;
                }
            } while (page.next() != null);
            hasNamed = found.keySet().stream().anyMatch(named::contains);
        }
        return null;
    }

    /** In the order in which they were found. */
    List<Link> links() {
        return new ArrayList<>(found.values());
    }

    /** Returns false on meeting a match that there is no room for. */
    private boolean take(List<Place> places) {
        Iterator<Lookup> lookups =
                OrderedLookups.of(places.stream().map(Place::code).toList(), store, now);
        for (Place place : places) {
            Link link = matchAt(place, lookups.next().link());
            if (link != null) {
                if (isFull()) {
                    return false;
                }
                found.put(link.code(), link);
                reply.spend(link);
            }
            reached = place;
        }
        return true;
    }

    private @Nullable Link matchAt(Place place, @Nullable CountedLink stored) {
        if (stored == null || found.containsKey(place.code())) {
            return null;
        }
        Link link = views.apply(stored);
        boolean matches = switch (place.section()) {
            case NAMED -> criteria.passesFilter(stored.link(), link);
            case BY_VISITORS -> stored.visitors() > 0 && isOtherMatch(stored, link);
            case BY_AGE ->
                stored.link().created().equals(place.position().created())
                        && (stored.visitors() == 0 || query.filter().order() == LinkOrder.CREATED)
                        && isOtherMatch(stored, link);
        };
        return matches ? link : null;
    }

    private boolean isOtherMatch(CountedLink stored, Link link) {
        return !named.contains(link.code()) && criteria.matches(stored.link(), link);
    }

    private boolean isFull() {
        return found.size() == query.limit() || !reply.hasRoom();
    }
}
