package dev.shortener.internal.stats;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Views;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The points that a range asks for, and how rows fill them. */
final class Series {
    private static final int MAX_POINTS = 5000;
    private static final int HOURS_KEPT = 48;

    private final VisitCalendar calendar;
    private final Interval by;
    private final ZonedDateTime oldestHour;
    private final Period asked;
    private final List<ZonedDateTime> starts = new ArrayList<>();

    /** Refuses a range that is reversed or too long. A missing end is today, and a missing start the usual span before. */
    Series(VisitCalendar calendar, Interval by, @Nullable LocalDate from, @Nullable LocalDate to, Instant now) {
        this.calendar = calendar;
        this.by = by;
        this.oldestHour = calendar.hourOf(now.minus(Duration.ofHours(HOURS_KEPT - 1)));
        Period given = Period.of(from, to, LocalDate.ofInstant(now, calendar.zone()));
        this.asked = new Period(from != null ? from : usualStart(given.to()), given.to());
        if (by == Interval.HOUR && from == null && to == null) {
            addStarts(oldestHour, now.plusNanos(1));
        } else {
            addStarts(
                    startOf(asked.from()),
                    asked.to().plusDays(1).atStartOfDay(calendar.zone()).toInstant());
        }
    }

    /** The dates that were given, with the missing ones filled in. */
    Period asked() {
        return asked;
    }

    /** The days that the points cover, which are more than those asked for if a week or month is touched in part. */
    Period covered() {
        return new Period(
                startOf(asked.from()).toLocalDate(),
                after(startOf(asked.to())).minusNanos(1).toLocalDate());
    }

    Dimension dimension() {
        return by == Interval.HOUR ? Dimension.HOUR : Dimension.DAY;
    }

    Views fill(Map<Row, Long> rows) {
        Map<ZonedDateTime, Long> sums = new HashMap<>();
        if (by == Interval.HOUR) {
            starts.stream()
                    .filter(hour -> !hour.isBefore(oldestHour))
                    .forEach(hour -> sums.put(hour, rows.getOrDefault(VisitCalendar.rowOf(hour), 0L)));
        } else {
            rows.forEach((day, count) -> sums.merge(startOf(LocalDate.parse(day.name())), count, Long::sum));
        }
        List<Views.Point> points = starts.stream()
                .map(start -> new Views.Point(start, sums.getOrDefault(start, 0L)))
                .toList();
        return new Views(by, calendar.zone(), points);
    }

    private void addStarts(ZonedDateTime first, Instant end) {
        for (ZonedDateTime start = first; start.toInstant().isBefore(end); start = after(start)) {
            if (starts.size() == MAX_POINTS) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST,
                        "The range has more than 5,000 points. Narrow it, or use a longer interval.");
            }
            starts.add(start);
        }
    }

    private LocalDate usualStart(LocalDate last) {
        return switch (by) {
            case HOUR -> last.minusDays(1);
            case DAY -> last.minusDays(29);
            case WEEK -> last.minusWeeks(11);
            case MONTH -> last.minusMonths(11);
        };
    }

    private ZonedDateTime startOf(LocalDate day) {
        LocalDate first = switch (by) {
            case HOUR, DAY -> day;
            case WEEK -> day.with(DayOfWeek.MONDAY);
            case MONTH -> day.withDayOfMonth(1);
        };
        return first.atStartOfDay(calendar.zone());
    }

    private ZonedDateTime after(ZonedDateTime start) {
        LocalDate day = start.toLocalDate();
        return switch (by) {
            case HOUR -> calendar.hourAfter(start);
            case DAY -> startOf(day.plusDays(1));
            case WEEK -> startOf(day.plusWeeks(1));
            case MONTH -> startOf(day.plusMonths(1));
        };
    }
}
