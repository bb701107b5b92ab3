package dev.shortener.internal;

import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;

/** Reads the rows of {@link Dimension#DAY}. */
public final class DayRows {

    private DayRows() {}

    /** The visitors of each day, in a map that the caller may change. */
    public static Map<LocalDate, Long> of(Counts counts) {
        Map<LocalDate, Long> days = new HashMap<>();
        counts.rows().forEach((row, count) -> {
            if (row.dimension() == Dimension.DAY) {
                days.put(LocalDate.parse(row.name()), count);
            }
        });
        return days;
    }

    /** Both days are included. */
    public static long sum(Counts counts, LocalDate from, LocalDate to) {
        return of(counts).entrySet().stream()
                .filter(day -> !day.getKey().isBefore(from) && !day.getKey().isAfter(to))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /** The visitors that are on no day. */
    public static long undated(Counts counts) {
        return counts.visitors() - sum(counts, LocalDate.MIN, LocalDate.MAX);
    }
}
