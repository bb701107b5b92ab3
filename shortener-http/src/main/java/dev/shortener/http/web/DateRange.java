package dev.shortener.http.web;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;

/** Some days, both ends included. */
record DateRange(LocalDate first, LocalDate last) {
    static DateRange of(LocalDate day) {
        return new DateRange(day, day);
    }

    static DateRange of(YearMonth month) {
        return new DateRange(month.atDay(1), month.atEndOfMonth());
    }

    static DateRange endingOn(LocalDate last, long days) {
        return new DateRange(last.minusDays(days - 1), last);
    }

    long length() {
        return ChronoUnit.DAYS.between(first, last) + 1;
    }

    /** The calendar month before a calendar month, and otherwise as many days as these. */
    DateRange before() {
        YearMonth month = YearMonth.from(first);
        return equals(of(month)) ? of(month.minusMonths(1)) : endingOn(first.minusDays(1), length());
    }

    /** These days without those that lie outside the other range. Its length is 0 or less if none are left. */
    DateRange within(DateRange other) {
        return new DateRange(
                first.isAfter(other.first) ? first : other.first, last.isBefore(other.last) ? last : other.last);
    }

    String text() {
        return first.equals(last) ? Formats.date(first) : Formats.date(first) + " to " + Formats.date(last);
    }
}
