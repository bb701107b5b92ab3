package dev.shortener.store;

import dev.shortener.Experimental;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A page of one partition's visited links, with their visitors between two days.
 *
 * @param expired true for links that have expired and are kept, in any order. False for the others, in the order of
 *     {@link StatsRepository#mostViewed}. A link that has only just expired may be in both lists
 * @param to included
 * @param cursor the previous page's {@code next}; null for the first
 */
@Experimental
public record RankingQuery(
        int partition,
        boolean expired,
        LocalDate from,
        LocalDate to,
        @Nullable String cursor) {

    /** About how many links a page should have. */
    public static final int PAGE = 250;

    public RankingQuery after(String next) {
        return new RankingQuery(partition, expired, from, to, next);
    }
}
