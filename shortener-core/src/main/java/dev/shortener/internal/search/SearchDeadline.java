package dev.shortener.internal.search;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** When a search stops, and leaves the rest to another request. */
record SearchDeadline(Instant end, Clock clock) {

    static SearchDeadline in(Duration time, Clock clock) {
        return new SearchDeadline(clock.instant().plus(time), clock);
    }

    boolean hasPassed() {
        return !clock.instant().isBefore(end);
    }
}
