package dev.shortener.internal.index;

import dev.shortener.internal.Limits;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository.Hit;
import dev.shortener.store.SearchRepository.Hits;
import dev.shortener.store.SearchRepository.Walk;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import java.time.Clock;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Walks through the links that may have all of some terms and words. Its steps begin short, for a page that fills at
 * once, and grow. Not thread-safe.
 */
public final class IndexWalk {

    /** What one call looks at, at most, when it seeks words. It is some tens of milliseconds of an SQL server's work. */
    private static final int MAX_REACH = 32_000;

    /** A store looks for the longest few words, and leaves the others to the core. */
    private static final int MAX_WORDS = 4;

    private static final int GROWTH = 4;

    private final Store store;
    private final List<String> terms;
    private final List<String> words;
    private final boolean oldestFirst;
    private final Clock clock;
    private int limit;
    private int reach = Limits.PAGE;

    /** Begins a walk whose first step has at most {@code limit} hits. */
    public IndexWalk(Store store, List<String> terms, List<String> words, boolean oldestFirst, int limit, Clock clock) {
        this.store = store;
        this.terms = terms;
        this.words = words.stream().limit(MAX_WORDS).toList();
        this.oldestFirst = oldestFirst;
        this.limit = Math.min(limit, Limits.PAGE);
        this.clock = clock;
    }

    /** Every link that has the term, newest first, and perhaps others. They are read as they are asked for. */
    public static Stream<StoredLink> linksWith(String term, Store store, Clock clock) {
        IndexWalk walk = new IndexWalk(store, List.of(term), List.of(), false, 1, clock);
        Iterator<StoredLink> links = new Iterator<>() {
            private Hits step = walk.after(null);
            private Iterator<Lookup> lookups = lookUp();
            private @Nullable CountedLink found;

            @Override
            public boolean hasNext() {
                while (found == null && (lookups.hasNext() || step.next() != null)) {
                    if (lookups.hasNext()) {
                        found = lookups.next().link();
                    } else {
                        step = walk.after(step.next());
                        lookups = lookUp();
                    }
                }
                return found != null;
            }

            @Override
            public StoredLink next() {
                CountedLink link = hasNext() ? found : null;
                found = null;
                return Optional.ofNullable(link).orElseThrow().link();
            }

            private Iterator<Lookup> lookUp() {
                return OrderedLookups.of(
                        step.items().stream().map(hit -> hit.position().code()).toList(), store, clock.instant());
            }
        };
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(links, Spliterator.ORDERED), false);
    }

    /** The next step. With several terms it takes that of the term which gets furthest, and so is the rarest there. */
    public Hits after(@Nullable Position position) {
        Hits best = step(terms.isEmpty() ? null : terms.get(0), position);
        for (int i = 1; i < terms.size() && best.indexed() && best.next() != null; i++) {
            Hits other = step(terms.get(i), position);
            if (other.next() == null || (other.next().compareTo(best.next()) > 0) == oldestFirst) {
                best = other;
            }
        }
        // A store may look at all that is within reach, which is wasted unless the words rule out most links.
        reach = best.indexed() && 2 * best.items().size() < limit
                ? Math.min(reach * GROWTH, MAX_REACH)
                : Math.max(reach / GROWTH, Limits.PAGE);
        limit = Math.min(limit * GROWTH, Limits.PAGE);
        return best;
    }

    private Hits step(@Nullable String term, @Nullable Position after) {
        Instant now = clock.instant();
        Walk walk = new Walk(term, words, after, oldestFirst, limit, words.isEmpty() ? limit : reach);
        return store.search().map(search -> search.walk(walk, now)).orElseGet(() -> withoutSearch(after, now));
    }

    private Hits withoutSearch(@Nullable Position after, Instant now) {
        Page<CountedLink, Position> page = store.urls().page(after, limit, now);
        return new Hits(
                page.items().stream()
                        .map(each -> new Hit(
                                Position.of(each.link()),
                                each.visitors(),
                                each.link().isExpiredAt(now)))
                        .toList(),
                page.next(),
                false);
    }
}
