package dev.shortener.http.web;

import dev.shortener.Statistics;
import dev.shortener.stats.Interval;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Views;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Visits over time, ready to draw.
 *
 * @param lacksOldHours whether hours were asked for that are no longer kept; they are left out, not drawn as zeros
 */
record Chart(ReportAddress address, Interval by, List<Bar> bars, boolean lacksOldHours) {
    private static final int MOST_DAYS_BY_DAY = 100;
    private static final int MOST_DAYS_BY_WEEK = 300;

    /** The chart of the days that a report covers. Only hours need another call to the core. */
    static Chart of(Statistics statistics, ReportAddress address, DateRange days, DailyVisits visits) {
        Interval by = intervalFor(address, days);
        if (by == Interval.HOUR) {
            return ofHours(statistics, address, days);
        }
        DateRange drawn = address.query().from() == null ? padded(days, by) : days;
        return new Chart(
                address,
                by,
                Bar.ofDays(visits, drawn, by, address.frame().formats().zone()),
                false);
    }

    long total() {
        return bars.stream().mapToLong(Bar::count).sum();
    }

    String summary() {
        if (bars.isEmpty()) {
            return "Nothing to show for these dates";
        }
        Bar first = bars.get(0);
        Bar last = bars.get(bars.size() - 1);
        String span = by == Interval.HOUR
                ? first.name() + " to " + last.name()
                : new DateRange(first.days().first(), last.days().last()).text();
        return Formats.count(total(), "visit") + ", " + span + " ("
                + address.frame().formats().zoneName() + ")";
    }

    /** The page for a bar's days alone; null if that is this page. */
    @Nullable
    String narrowedTo(Bar bar) {
        ReportQuery shown = address.query();
        return bar.days().first().equals(shown.from()) && bar.days().last().equals(shown.to())
                ? null
                : address.during(bar.days()).url();
    }

    Views views() {
        return new Views(
                by,
                address.frame().formats().zone(),
                bars.stream().map(Bar::point).toList());
    }

    private static Interval intervalFor(ReportAddress address, DateRange days) {
        Interval asked = address.by();
        if (asked != null && !(asked == Interval.HOUR && address.isFiltered())) {
            return asked;
        }
        LocalDate today = address.frame().today();
        boolean hasHours = days.equals(DateRange.of(today)) || days.equals(DateRange.of(today.minusDays(1)));
        if (hasHours && address.query().from() != null && !address.isFiltered()) {
            return Interval.HOUR;
        }
        if (days.length() <= MOST_DAYS_BY_DAY) {
            return Interval.DAY;
        }
        return days.length() <= MOST_DAYS_BY_WEEK ? Interval.WEEK : Interval.MONTH;
    }

    /** Without a first day, the chart goes back at least 30 days, 12 weeks or 12 months, so that it is never one wide bar. */
    private static DateRange padded(DateRange days, Interval by) {
        LocalDate latestStart = switch (by) {
            case HOUR, DAY -> days.last().minusDays(29);
            case WEEK -> days.last().minusWeeks(11).with(DayOfWeek.MONDAY);
            case MONTH -> days.last().minusMonths(11).withDayOfMonth(1);
        };
        return days.first().isBefore(latestStart) ? days : new DateRange(latestStart, days.last());
    }

    private static Chart ofHours(Statistics statistics, ReportAddress address, DateRange days) {
        ReportQuery query = address.query();
        List<Bar> kept =
                statistics
                        .views(address.subject(), Interval.HOUR, query.between(null, null))
                        .figures()
                        .points()
                        .stream()
                        .map(Bar::ofHour)
                        .toList();
        if (!query.hasDates()) {
            return new Chart(address, Interval.HOUR, kept, false);
        }
        boolean lacksOldHours = days.first()
                .atStartOfDay(address.frame().formats().zone())
                .isBefore(kept.get(0).point().start());
        List<Bar> asked = kept.stream()
                .filter(hour -> hour.days().within(days).length() > 0)
                .toList();
        return new Chart(address, Interval.HOUR, asked, lacksOldHours);
    }
}
