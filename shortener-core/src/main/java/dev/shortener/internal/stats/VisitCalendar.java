package dev.shortener.internal.stats;

import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** Where hours and days begin in the configured zone. */
public final class VisitCalendar {
    private static final long MINUTE_MILLIS = 60_000;

    /** The day and the hour of every visit in one minute. Minutes, and so hours, are counted from 1970. */
    public record Moment(long minute, LocalDate day, long hour) {}

    private final ZoneId zone;
    private volatile Moment latest;

    public VisitCalendar(ZoneId zone) {
        this.zone = zone;
        this.latest = moment(0);
    }

    public Moment at(long epochMillis) {
        long minute = Math.floorDiv(epochMillis, MINUTE_MILLIS);
        Moment known = latest;
        if (known.minute() != minute) {
            known = moment(minute);
            latest = known;
        }
        return known;
    }

    ZoneId zone() {
        return zone;
    }

    /** The start of the local hour. An hour that daylight saving repeats is two hours, told apart by their offsets. */
    ZonedDateTime hourOf(Instant instant) {
        return instant.atZone(zone).truncatedTo(ChronoUnit.HOURS);
    }

    /** Steps by quarters, since some zones shift by half an hour. */
    ZonedDateTime hourAfter(ZonedDateTime hour) {
        Instant probe = hour.toInstant();
        while (!hourOf(probe).isAfter(hour)) {
            probe = probe.plus(Duration.ofMinutes(15));
        }
        return hourOf(probe);
    }

    static Row rowOf(ZonedDateTime hour) {
        return new Row(Dimension.HOUR, Long.toString(hour.toEpochSecond() / 60));
    }

    private Moment moment(long minute) {
        ZonedDateTime hour = hourOf(Instant.ofEpochMilli(minute * MINUTE_MILLIS));
        return new Moment(minute, hour.toLocalDate(), hour.toEpochSecond() / 60);
    }
}
