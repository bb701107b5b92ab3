package dev.shortener.http.web;

import dev.shortener.Statistics;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Views;
import java.time.LocalDate;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The visits of each day. A page reads them once and sums its weeks, its months and the period before from them, since
 * each call to the core first waits for the visits that are being counted.
 */
final class DailyVisits {
    /** The most points that the core gives in one call. */
    static final int MAX_POINTS = 5000;

    private final NavigableMap<LocalDate, Long> counts = new TreeMap<>();

    private DailyVisits() {}

    /** The address's visits on these days, whatever its own dates. */
    static DailyVisits read(Statistics statistics, ReportAddress address, DateRange days) {
        DailyVisits visits = new DailyVisits();
        // No clock dates a visit outside these years, so a range of centuries takes only a few calls.
        DateRange rest = days.within(
                new DateRange(LocalDate.EPOCH, address.frame().today().plusYears(1)));
        while (rest.length() > 0) {
            LocalDate last = rest.first().plusDays(Math.min(rest.length(), MAX_POINTS) - 1);
            Views views = statistics
                    .views(address.subject(), Interval.DAY, address.query().between(rest.first(), last))
                    .figures();
            views.points().forEach(day -> visits.counts.put(day.start().toLocalDate(), day.count()));
            rest = new DateRange(last.plusDays(1), rest.last());
        }
        return visits;
    }

    long sum(DateRange days) {
        return on(days).values().stream().mapToLong(Long::longValue).sum();
    }

    /** The first of the days with the most visits; empty if none has any. */
    Optional<Map.Entry<LocalDate, Long>> busiest(DateRange days) {
        return on(days).entrySet().stream().filter(day -> day.getValue() > 0).max(Map.Entry.comparingByValue());
    }

    private Map<LocalDate, Long> on(DateRange days) {
        return days.length() > 0 ? counts.subMap(days.first(), true, days.last(), true) : Map.of();
    }
}
