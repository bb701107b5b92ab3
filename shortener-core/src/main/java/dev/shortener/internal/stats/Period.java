package dev.shortener.internal.stats;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.stats.ReportQuery;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Some days, both ends included. */
record Period(LocalDate from, LocalDate to) {

    private static final int LAST_YEAR = 9999;

    static final Period ALWAYS = new Period(LocalDate.of(1, 1, 1), LocalDate.of(LAST_YEAR, 12, 31));

    /** Refuses dates that are reversed, or that no calendar shows. A missing start is the first day that there can be. */
    static Period of(@Nullable LocalDate from, @Nullable LocalDate to, LocalDate today) {
        LocalDate last = to == null ? today : requireSane(to);
        LocalDate first = from == null ? ALWAYS.from : requireSane(from);
        if (first.isAfter(last)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The range is reversed: from (" + first + ") is after to (" + last + ").");
        }
        return new Period(first, last);
    }

    /** The days that a query covers, which are all if it has no dates. */
    static Period of(ReportQuery query, LocalDate today) {
        return query.hasDates() ? of(query.from(), query.to(), today) : ALWAYS;
    }

    boolean contains(LocalDate day) {
        return !day.isBefore(from) && !day.isAfter(to);
    }

    private static LocalDate requireSane(LocalDate date) {
        if (!ALWAYS.contains(date)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The date " + date + " is not in the years 1 to " + LAST_YEAR + ".");
        }
        return date;
    }
}
