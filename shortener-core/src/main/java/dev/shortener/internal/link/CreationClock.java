package dev.shortener.internal.link;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Stamps new links, each a microsecond later than the last at least, so that lists keep the order of making. */
public final class CreationClock {
    /** How far a stamp can be ahead of the clock. */
    private static final Duration MAX_LEAD = Duration.ofSeconds(1);

    private final AtomicReference<Instant> last = new AtomicReference<>(Instant.EPOCH);

    public Instant stamp(Instant now) {
        Instant micros = now.truncatedTo(ChronoUnit.MICROS);
        // Stamps follow a clock that was set back further than that, because the same clock decides expiry.
        return last.updateAndGet(previous -> micros.isAfter(previous) || micros.isBefore(previous.minus(MAX_LEAD))
                ? micros
                : previous.plus(1, ChronoUnit.MICROS));
    }
}
