package dev.shortener.http.web;

import dev.shortener.Statistics;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Views;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * One bar of a chart: the visits of an hour, or of the days from the first to the last.
 *
 * @param tick the period's short name, for the axis
 */
record Bar(LocalDate firstDay, LocalDate lastDay, String name, String tick, long count) {
    private static final DateTimeFormatter HOUR = pattern("d MMM HH:mm");
    private static final DateTimeFormatter SHORT_HOUR = pattern("EEE HH:mm");
    private static final DateTimeFormatter DAY = pattern("d MMM uuuu");
    private static final DateTimeFormatter SHORT_DAY = pattern("d MMM");
    private static final DateTimeFormatter MONTH = pattern("MMMM uuuu");
    private static final DateTimeFormatter SHORT_MONTH = pattern("MMM uuuu");

    static List<Bar> ofHours(Views hours) {
        return hours.points().stream()
                .map(hour -> {
                    LocalDate day = hour.start().toLocalDate();
                    return new Bar(day, day, HOUR.format(hour.start()), SHORT_HOUR.format(hour.start()), hour.count());
                })
                .toList();
    }

    /**
     * One bar for each day, week or month. The core counts whole periods, so a period that extends past the range is
     * summed again from only the days inside the range.
     */
    static List<Bar> ofDays(Statistics statistics, Subject subject, ChartRange range, LocalDate today) {
        List<Views.Point> periods =
                statistics.views(subject, range.by(), range.from(), range.to()).points();
        LocalDate from =
                Objects.requireNonNullElse(range.from(), periods.get(0).start().toLocalDate());
        LocalDate to = Objects.requireNonNullElse(range.to(), today);
        DateTimeFormatter tick =
                range.by() == Interval.MONTH ? SHORT_MONTH : from.getYear() == to.getYear() ? SHORT_DAY : DAY;
        List<Bar> bars = new ArrayList<>();
        for (Views.Point period : periods) {
            LocalDate start = period.start().toLocalDate();
            LocalDate end = lastDayOf(range.by(), start);
            LocalDate first = start.isBefore(from) ? from : start;
            LocalDate last = end.isAfter(to) && !start.isAfter(to) ? to : end;
            boolean whole = first.equals(start) && last.equals(end);
            long count = whole ? period.count() : sum(statistics.views(subject, Interval.DAY, first, last));
            bars.add(new Bar(
                    first, last, whole ? nameOf(range.by(), start) : span(first, last), tick.format(first), count));
        }
        return bars;
    }

    static String span(LocalDate first, LocalDate last) {
        return first.equals(last) ? DAY.format(first) : DAY.format(first) + " to " + DAY.format(last);
    }

    private static LocalDate lastDayOf(Interval by, LocalDate start) {
        return switch (by) {
            case HOUR, DAY -> start;
            case WEEK -> start.plusDays(6);
            case MONTH -> start.with(TemporalAdjusters.lastDayOfMonth());
        };
    }

    private static String nameOf(Interval by, LocalDate start) {
        return switch (by) {
            case HOUR, DAY -> DAY.format(start);
            case WEEK -> "week of " + DAY.format(start);
            case MONTH -> MONTH.format(start);
        };
    }

    private static long sum(Views views) {
        return views.points().stream().mapToLong(Views.Point::count).sum();
    }

    private static DateTimeFormatter pattern(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US);
    }
}
