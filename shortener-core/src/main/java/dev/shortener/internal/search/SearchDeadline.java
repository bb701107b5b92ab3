package dev.shortener.internal.search;

import java.time.Duration;

/** When a search stops, and leaves the rest to another request. It goes by the time that passes, not by the clock. */
record SearchDeadline(long nanos) {

    static SearchDeadline in(Duration time) {
        return new SearchDeadline(System.nanoTime() + time.toNanos());
    }

    boolean hasPassed() {
        return System.nanoTime() - nanos >= 0;
    }
}
