package dev.shortener.store.memory;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.Row;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Rank;
import dev.shortener.store.StoredLink;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The links with their statistics, by code, age, term, expiry and visitors. A link that its expiry has removed stays here
 * until a sweep, but is never returned.
 */
final class LinkIndex {
    /** A link and its statistics. */
    record Entry(StoredLink link, ScopeCounters counters) {
        CountedLink counted() {
            return new CountedLink(link, counters.visitors());
        }

        Rank rank() {
            return new Rank(link.code(), counters.visitors());
        }
    }

    private static final Comparator<Entry> BY_CODE =
            Comparator.comparing(entry -> entry.link().code().key(), Text.BYTE_ORDER);

    private static final Comparator<Entry> BY_EXPIRY =
            Comparator.comparing(entry -> entry.link().expire(), Comparator.nullsLast(Comparator.naturalOrder()));

    private final CodeMap<Entry> byCode = new CodeMap<>();
    private final NavigableMap<Position, Entry> byAge = new TreeMap<>();
    private final Map<String, NavigableMap<Position, Entry>> byTerm = new HashMap<>();
    // A sweep takes an expired link out of byExpiry and ranking, even if the link is kept for its statistics.
    private final NavigableSet<Entry> byExpiry = new TreeSet<>(BY_EXPIRY.thenComparing(BY_CODE));
    private final NavigableMap<Rank, Entry> ranking = new TreeMap<>(Rank.ORDER);

    Optional<Entry> find(Code code, Instant now) {
        return byCode.get(code).filter(entry -> !entry.link().isRemovedAt(now));
    }

    /** The codes of the custom links that are spelled like this one in any letter case. */
    List<Code> twins(Code code, Instant now) {
        return byCode.inAnyCase(code)
                .map(Entry::link)
                .filter(link -> link.custom() && !link.isRemovedAt(now))
                .map(StoredLink::code)
                .toList();
    }

    /** Stores a link in place of whatever has its code. */
    void put(StoredLink link, ScopeCounters counters) {
        remove(link.code());
        Entry entry = new Entry(link, counters);
        byCode.put(link.code(), entry);
        byAge.put(Position.of(link), entry);
        SearchRepository.termsOf(link)
                .forEach(term ->
                        byTerm.computeIfAbsent(term, absent -> new TreeMap<>()).put(Position.of(link), entry));
        byExpiry.add(entry);
        rank(entry);
    }

    void remove(Code code) {
        byCode.get(code).ifPresent(entry -> {
            byCode.remove(code);
            byAge.remove(Position.of(entry.link()));
            for (String term : SearchRepository.termsOf(entry.link())) {
                byTerm.computeIfPresent(term, (same, entries) -> {
                    entries.remove(Position.of(entry.link()));
                    return entries.isEmpty() ? null : entries;
                });
            }
            byExpiry.remove(entry);
            ranking.remove(entry.rank());
        });
    }

    void count(Entry entry, long visitors, Map<Row, Long> rows, Set<Long> addresses) {
        ranking.remove(entry.rank());
        entry.counters().add(visitors, rows, addresses);
        rank(entry);
    }

    Page<CountedLink, Position> page(@Nullable Position after, int limit, Instant now) {
        NavigableMap<Position, Entry> older = after == null ? byAge : byAge.headMap(after, false);
        List<CountedLink> items = new ArrayList<>();
        Iterator<Entry> entries = older.descendingMap().values().iterator();
        Position last = null;
        for (int seen = 0; seen < limit && entries.hasNext(); seen++) {
            Entry entry = entries.next();
            last = Position.of(entry.link());
            if (!entry.link().isRemovedAt(now)) {
                items.add(entry.counted());
            }
        }
        return new Page<>(items, entries.hasNext() ? last : null);
    }

    long active(Instant now) {
        return byExpiry.size() - expired(now).count();
    }

    List<CountedLink> mostViewed(int limit, Instant now) {
        return visited(false, now).limit(limit).map(Entry::counted).toList();
    }

    /** Reclaims some expired links, and tells whether more are waiting. */
    boolean sweep(int limit, Instant now) {
        for (Entry entry : expired(now).limit(limit).toList()) {
            if (entry.link().kept()) {
                byExpiry.remove(entry);
                ranking.remove(entry.rank());
            } else {
                remove(entry.link().code());
            }
        }
        return expired(now).findAny().isPresent();
    }

    /** Oldest first; null is for all links. */
    NavigableMap<Position, Entry> withTerm(@Nullable String term) {
        return term == null ? byAge : byTerm.getOrDefault(term, Collections.emptyNavigableMap());
    }

    NavigableSet<Rank> ranks() {
        return ranking.navigableKeySet();
    }

    Stream<Entry> all() {
        return byAge.values().stream();
    }

    /** The visited links that have expired and are kept, or else those that have not expired, most visitors first. */
    Stream<Entry> visited(boolean expired, Instant now) {
        return expired
                ? all().filter(entry -> entry.link().kept()
                        && entry.link().isExpiredAt(now)
                        && entry.counters().visitors() > 0)
                : ranking.values().stream().filter(entry -> !entry.link().isExpiredAt(now));
    }

    private Stream<Entry> expired(Instant now) {
        return byExpiry.stream().takeWhile(entry -> entry.link().isExpiredAt(now));
    }

    private void rank(Entry entry) {
        if (entry.counters().visitors() > 0) {
            ranking.put(entry.rank(), entry);
        }
    }
}
