package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.stats.Interval;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a chart is asked to show. Without dates it is the interval's usual span. */
record ChartRange(
        Interval by, @Nullable LocalDate from, @Nullable LocalDate to) {
    static ChartRange of(Form query) {
        Interval by = query.has("by") ? query.choice("by", Interval.class) : Interval.DAY;
        return new ChartRange(by, date(query.get("from")), date(query.get("to")));
    }

    static ChartRange latest(Interval by) {
        return new ChartRange(by, null, null);
    }

    static ChartRange lastMonth(LocalDate today) {
        YearMonth month = YearMonth.from(today).minusMonths(1);
        return new ChartRange(Interval.DAY, month.atDay(1), month.atEndOfMonth());
    }

    ChartRange per(Interval other) {
        return new ChartRange(other, from, to);
    }

    boolean hasDates() {
        return from != null || to != null;
    }

    /** Whether a date that was given is this day or an earlier one. */
    boolean reachesBackTo(LocalDate day) {
        LocalDate earliest = from != null ? from : to;
        return earliest != null && !earliest.isAfter(day);
    }

    List<Bar> within(List<Bar> bars) {
        return bars.stream()
                .filter(bar -> from == null || !bar.firstDay().isBefore(from))
                .filter(bar -> to == null || !bar.lastDay().isAfter(to))
                .toList();
    }

    String byName() {
        return by.name().toLowerCase(Locale.ROOT);
    }

    String query() {
        return "by=" + byName() + (hasDates() ? "&from=" + text(from) + "&to=" + text(to) : "");
    }

    private static String text(@Nullable LocalDate date) {
        return Urls.encode(Objects.toString(date, ""));
    }

    private static @Nullable LocalDate date(String text) {
        try {
            return text.isEmpty() ? null : LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "Write a date as 2026-12-31.");
        }
    }
}
