package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Lookup;
import dev.shortener.store.SearchRepository.Rank;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The most viewed links of all partitions. */
final class Ranking {
    private static final int SLICE = 1000;

    private final Partitions partitions;
    private final LinkFinder finder;

    Ranking(Partitions partitions, LinkFinder finder) {
        this.partitions = partitions;
        this.finder = finder;
    }

    List<CountedLink> top(int limit, Instant now) {
        List<CountedLink> links = new ArrayList<>();
        offer(limit, now, links::add);
        links.sort(Comparator.comparing(found -> new Rank(found.link().code(), found.visitors()), Rank.ORDER));
        return links;
    }

    /**
     * Passes the most visited links to {@code taker} until it returns false. An expired link stays in the ranking until
     * the next sweep, so this reads further down until it has enough live ones.
     */
    void offer(int limit, Instant now, Predicate<CountedLink> taker) {
        Set<Code> seen = new HashSet<>();
        int offered = 0;
        for (int depth = limit; ; depth *= 4) {
            List<Rank> ranks = best(depth);
            Iterator<Lookup> lookups = finder.inOrder(
                    ranks.stream().map(Rank::code).filter(seen::add).toList(), now);
            while (lookups.hasNext()) {
                CountedLink found = lookups.next().link();
                boolean live =
                        found != null && found.visitors() > 0 && !found.link().isExpiredAt(now);
                if (live && (!taker.test(found) || ++offered == limit)) {
                    return;
                }
            }
            if (ranks.size() < depth) {
                return;
            }
        }
    }

    /** Reads codes and their scores in turn, in no order. */
    static List<Rank> ranksIn(ScriptReply pairs) {
        return pairs.fields().entrySet().stream()
                .map(pair -> new Rank(Code.ofKey(pair.getKey()), (long)
                        Double.parseDouble(pair.getValue().text())))
                .toList();
    }

    private List<Rank> best(int depth) {
        List<Rank> ranks = new ArrayList<>();
        for (Partition partition : partitions.all()) {
            for (int first = 0; first < depth; first += SLICE) {
                int last = Math.min(first + SLICE, depth) - 1;
                ScriptReply pairs = partition.range(KeyName.RANKING, "" + first, "" + last, "REV", "WITHSCORES");
                ranks.addAll(ranksIn(pairs));
                if (pairs.size() < 2 * SLICE) {
                    break;
                }
            }
        }
        return ranks.stream().sorted(Rank.ORDER).limit(depth).toList();
    }
}
