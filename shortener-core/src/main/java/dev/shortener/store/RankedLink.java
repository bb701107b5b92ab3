package dev.shortener.store;

import dev.shortener.Experimental;
import dev.shortener.code.Code;
import dev.shortener.internal.DayRows;

/**
 * A link's place in the ranking.
 *
 * @param total its visitors so far
 * @param visitors those of the days that were asked for
 */
@Experimental
public record RankedLink(Code code, long total, long visitors) {

    /** From counts that have the rows of {@link Dimension#DAY}. */
    public static RankedLink of(Code code, Counts counts, RankingQuery query) {
        return new RankedLink(code, counts.visitors(), DayRows.sum(counts, query.from(), query.to()));
    }
}
