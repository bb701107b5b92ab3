package dev.shortener.internal;

import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.UrlRepository;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a store that works in Java confirms visits, and admits new links. */
public final class Verdicts {

    /** What a stored link's visits are checked against. */
    public record Link(String version, long maxVisits, long visitors) {}

    private Verdicts() {}

    /** What becomes of an insertion whose code no link has, given the twins and the tombstones of that code. */
    public static UrlRepository.Inserted ofFreeCode(Insertion insertion, Lookup found) {
        Set<Insertion.Option> options = insertion.options();
        if (insertion.link().custom() && !found.twins().isEmpty() && !options.contains(Insertion.Option.BESIDE_TWINS)) {
            return UrlRepository.Inserted.TAKEN;
        }
        return found.tombstones().isEmpty() || options.contains(Insertion.Option.OVER_TOMBSTONES)
                ? UrlRepository.Inserted.STORED
                : UrlRepository.Inserted.BURIED;
    }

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
