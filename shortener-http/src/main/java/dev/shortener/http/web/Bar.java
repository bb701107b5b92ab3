package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Views;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One bar of a chart: the visits of an hour, or of some days.
 *
 * @param days for an hour, its day
 * @param tick the period's short name, for the axis
 */
record Bar(Views.Point point, DateRange days, String name, String tick) {
    private static final DateTimeFormatter HOUR = pattern("d MMM HH:mm");
    private static final DateTimeFormatter SHORT_HOUR = pattern("EEE HH:mm");
    private static final DateTimeFormatter DAY = pattern("d MMM uuuu");
    private static final DateTimeFormatter SHORT_DAY = pattern("d MMM");
    private static final DateTimeFormatter MONTH = pattern("MMMM uuuu");
    private static final DateTimeFormatter SHORT_MONTH = pattern("MMM uuuu");

    static Bar ofHour(Views.Point hour) {
        return new Bar(
                hour,
                DateRange.of(hour.start().toLocalDate()),
                HOUR.format(hour.start()),
                SHORT_HOUR.format(hour.start()));
    }

    /** One bar for each day, week or month. One that extends past the range has only the days inside the range. */
    static List<Bar> ofDays(DailyVisits visits, DateRange range, Interval by, ZoneId zone) {
        boolean inOneYear = range.first().getYear() == range.last().getYear();
        DateTimeFormatter tick = by == Interval.MONTH ? SHORT_MONTH : inOneYear ? SHORT_DAY : DAY;
        List<Bar> bars = new ArrayList<>();
        for (LocalDate first = range.first(); !first.isAfter(range.last()); ) {
            if (bars.size() == DailyVisits.MAX_POINTS) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST, "A chart has at most 5,000 bars. Choose fewer days, or wider bars.");
            }
            DateRange whole = periodOf(first, by);
            DateRange days = whole.within(range);
            bars.add(new Bar(
                    new Views.Point(first.atStartOfDay(zone), visits.sum(days)),
                    days,
                    days.equals(whole) ? nameOf(first, by) : days.text(),
                    tick.format(first)));
            first = days.last().plusDays(1);
        }
        return bars;
    }

    long count() {
        return point.count();
    }

    private static DateRange periodOf(LocalDate day, Interval by) {
        return switch (by) {
            case HOUR, DAY -> DateRange.of(day);
            case WEEK -> DateRange.endingOn(day.with(DayOfWeek.SUNDAY), 7);
            case MONTH -> DateRange.of(YearMonth.from(day));
        };
    }

    private static String nameOf(LocalDate start, Interval by) {
        return switch (by) {
            case HOUR, DAY -> DAY.format(start);
            case WEEK -> "week of " + DAY.format(start);
            case MONTH -> MONTH.format(start);
        };
    }

    private static DateTimeFormatter pattern(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US);
    }
}
