package dev.shortener.http.web;

import java.time.LocalDate;
import java.time.YearMonth;

/** The periods that the date picker offers. An address names one instead of its dates, so a bookmark moves with the day. */
enum DatePreset {
    TODAY("Today"),
    YESTERDAY("Yesterday"),
    LAST_7_DAYS("Last 7 days"),
    LAST_30_DAYS("Last 30 days"),
    LAST_90_DAYS("Last 90 days"),
    THIS_MONTH("This month"),
    LAST_MONTH("Last month"),
    THIS_YEAR("This year"),
    LAST_12_MONTHS("Last 12 months");

    private final String label;

    DatePreset(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    DateRange days(LocalDate today) {
        return switch (this) {
            case TODAY -> DateRange.of(today);
            case YESTERDAY -> DateRange.of(today.minusDays(1));
            case LAST_7_DAYS -> DateRange.endingOn(today, 7);
            case LAST_30_DAYS -> DateRange.endingOn(today, 30);
            case LAST_90_DAYS -> DateRange.endingOn(today, 90);
            case THIS_MONTH -> new DateRange(today.withDayOfMonth(1), today);
            case LAST_MONTH -> DateRange.of(YearMonth.from(today).minusMonths(1));
            case THIS_YEAR -> new DateRange(today.withDayOfYear(1), today);
            case LAST_12_MONTHS -> new DateRange(today.withDayOfMonth(1).minusMonths(11), today);
        };
    }

    /**
     * The days to compare with. A month that is still running is compared with the same days of the month before, since
     * against all of that month it would show a fall until its last day.
     */
    DateRange before(LocalDate today) {
        return this == THIS_MONTH && today.getDayOfMonth() < today.lengthOfMonth()
                ? days(today.minusMonths(1))
                : days(today).before();
    }
}
