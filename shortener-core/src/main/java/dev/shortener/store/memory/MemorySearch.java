package dev.shortener.store.memory;

import dev.shortener.internal.Limits;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;

final class MemorySearch implements SearchRepository {

    private final LinkIndex links;

    MemorySearch(LinkIndex links) {
        this.links = links;
    }

    @Override
    public Hits walk(Walk walk, Instant now) {
        synchronized (links) {
            NavigableMap<Position, LinkIndex.Entry> oldestFirst = links.withTerm(walk.term());
            NavigableMap<Position, LinkIndex.Entry> all =
                    walk.oldestFirst() ? oldestFirst : oldestFirst.descendingMap();
            Iterator<LinkIndex.Entry> rest = (walk.after() == null ? all : all.tailMap(walk.after(), false))
                    .values()
                    .iterator();
            List<Hit> hits = new ArrayList<>();
            Position last = null;
            // Visits wait for this lock, so a walk holds it no longer than a page of links does.
            int reach = Math.min(walk.reach(), Limits.PAGE);
            for (int seen = 0; seen < reach && hits.size() < walk.limit() && rest.hasNext(); seen++) {
                LinkIndex.Entry entry = rest.next();
                StoredLink link = entry.link();
                last = Position.of(link);
                if (!link.isRemovedAt(now) && hasAll(link, walk.words())) {
                    hits.add(new Hit(last, entry.counters().visitors(), link.isExpiredAt(now)));
                }
            }
            return new Hits(hits, rest.hasNext() ? last : null, true);
        }
    }

    @Override
    public List<Rank> ranking(@Nullable Rank after, boolean fewestFirst, int limit) {
        synchronized (links) {
            NavigableSet<Rank> all = fewestFirst ? links.ranks().descendingSet() : links.ranks();
            return (after == null ? all : all.tailSet(after, false))
                    .stream().limit(limit).toList();
        }
    }

    private static boolean hasAll(StoredLink link, List<String> words) {
        return words.isEmpty() || words.stream().allMatch(SearchRepository.textOf(link)::contains);
    }
}
