package dev.shortener.store;

import dev.shortener.Experimental;
import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts. A reader merges all partitions, and fails rather than give a partial sum. */
public interface StatsRepository {
    /** How long a store remembers a writer's last batch. */
    Duration RECEIPT_LIFETIME = Duration.ofDays(7);

    /** What became of a {@link Tally}. Only {@link #COUNTED} changes anything. */
    enum Verdict {
        COUNTED,
        /** The link has another version. */
        CHANGED,
        /** There is no such link. */
        GONE,
        /** The link's visit limit leaves no room for the tally, or for one visitor where the tally has none. */
        USED_UP
    }

    /**
     * Confirms and counts a batch in one atomic step, tally by tally. A repeat of the writer's last sequence number
     * changes nothing and gets the first reply again, whatever its tallies say. Any greater number is a new batch.
     * Another version comes before the visit limit, and a kept link is counted even when it has expired.
     *
     * @return one verdict per tally, in order
     * @throws IllegalStateException if the writer has already sent a later batch; nothing is counted
     */
    List<Verdict> count(VisitBatch batch, Instant now);

    /**
     * Reads each scope's visitors, its unique visitors (0 for a tag) and its rows in the given dimensions. A scope that
     * does not exist reads as {@link Counts#NONE}.
     *
     * @param scopes at most 1,000, of any partitions
     * @return one result per scope, in order
     */
    List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now);

    /** Counts links, with work that does not grow with their number. */
    LinkTotals totals(Instant now);

    /**
     * The links with the most visitors, most first, and among equals the greater {@link Scope#name() key} in UTF-8
     * byte order. None has expired, kept or not, and none is unvisited.
     *
     * @param limit at most 1,000
     */
    List<CountedLink> mostViewed(int limit, Instant now);

    /**
     * Offers the same links one at a time, so that a store need not hold them all with their histories. Where counts
     * change meanwhile, they may come a little out of order.
     *
     * @param taker returns whether it wants another, and must not call the store
     */
    default void offerMostViewed(int limit, Instant now, Predicate<CountedLink> taker) {
        for (CountedLink link : mostViewed(limit, now)) {
            if (!taker.test(link)) {
                return;
            }
        }
    }

    /**
     * Reads a page of the ranking, however far down it is. The default knows only the first 1,000 links that have not
     * expired.
     *
     * @throws UnsupportedOperationException if the store cannot read that page
     */
    @Experimental
    default Page<RankedLink, String> ranking(RankingQuery query, Instant now) {
        if (query.expired() || query.cursor() != null) {
            throw new UnsupportedOperationException("ranking");
        }
        List<Code> codes = new ArrayList<>();
        if (query.partition() == 0) {
            offerMostViewed(1000, now, found -> codes.add(found.link().code()));
        }
        List<Counts> counts = read(codes.stream().map(Scope::link).toList(), Set.of(Dimension.DAY), now);
        return new Page<>(
                IntStream.range(0, codes.size())
                        .mapToObj(i -> RankedLink.of(codes.get(i), counts.get(i), query))
                        .toList(),
                codes.size() == 1000 ? "more" : null);
    }

    /**
     * Lists every tag that a counted tally, a stored insertion or a restore has named, in UTF-8 byte order, with its
     * visitors.
     *
     * @param after the last tag of the previous page; null for the first
     * @param limit at most 1,000; fewer come back only at the end
     */
    List<TagCount> tags(@Nullable String after, int limit);

    /**
     * Forgets a tag and all its numbers, in every partition, as if nothing had ever named it. Links are left as they
     * are, and so are the service's numbers. A tag that does not exist is no error.
     *
     * @throws UnsupportedOperationException if the store cannot, which is the default
     */
    default void removeTag(String tag) {
        throw new UnsupportedOperationException("removeTag");
    }

    /**
     * Adds a backup's numbers to the service or a tag, atomically and once in the life of that scope: a second call
     * changes nothing. Names are not capped, and {@code counts.uniqueVisitors()} is ignored.
     *
     * @param links added to the links ever created; 0 for a tag
     */
    void restore(Scope scope, Counts counts, long links, Instant now);
}
