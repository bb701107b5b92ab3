package dev.shortener.internal;

import dev.shortener.store.StatsRepository.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a store that works in Java confirms visits. */
public final class Verdicts {

    /** What a stored link's visits are checked against. */
    public record Link(String version, long maxVisits, long visitors) {}

    private Verdicts() {}

    /** The version is null for visits that were redirected during an outage. */
    public static Verdict of(Optional<Link> found, @Nullable String version, long visitors) {
        if (version == null) {
            return Verdict.COUNTED;
        }
        if (found.isEmpty()) {
            return Verdict.GONE;
        }
        Link link = found.get();
        if (!link.version().equals(version)) {
            return Verdict.CHANGED;
        }
        long room = link.maxVisits() - link.visitors();
        return link.maxVisits() > 0 && room < Math.max(1, visitors) ? Verdict.USED_UP : Verdict.COUNTED;
    }
}
