package dev.shortener.internal.transfer;

import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.Tombstone;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The latest imports that added links to a store in use. With the tombstones they tell whether a link that is absent
 * now has been in this store before, in which case its counts are in the totals already. In doubt the answer is yes,
 * since a count that was added twice can never be taken out.
 */
final class ImportLog {

    /** Its name in the {@link MetaRepository}. The value has a line per run, the oldest first. */
    private static final String NAME = "imports";

    private static final int MAX_RUNS = 200;

    /**
     * Links that came in together.
     *
     * @param source a hash that stands for the store or the rows that they came from
     * @param oldest when the first of them was created; for rows, as {@code newest}, the start of 1970
     */
    record Run(String source, Instant at, Instant oldest, Instant newest) {

        boolean spans(Instant created) {
            return !created.isBefore(oldest) && !created.isAfter(newest);
        }

        private static Run parse(String line) {
            String[] parts = line.split(" ", -1);
            return new Run(parts[0], Instant.parse(parts[1]), Instant.parse(parts[2]), Instant.parse(parts[3]));
        }

        private String line() {
            return source + " " + at + " " + oldest + " " + newest;
        }
    }

    private final MetaRepository meta;
    private final Duration tombstoneLifetime;
    private final List<Run> earlier;

    ImportLog(MetaRepository meta, Duration tombstoneLifetime) {
        this.meta = meta;
        this.tombstoneLifetime = tombstoneLifetime;
        this.earlier = read();
    }

    static boolean isEmpty(MetaRepository meta) {
        return meta.get(NAME).isEmpty();
    }

    /** When the first matching run took place, leaving out those of the import under way; null if none matches. */
    @Nullable
    Instant firstOf(Predicate<Run> runs) {
        return earlier.stream().filter(runs).map(Run::at).findFirst().orElse(null);
    }

    /**
     * Whether the store has had a backup's link whose code is free now.
     *
     * @param since from when on it may have been here; null if no run is known to have brought it
     */
    boolean hasHad(@Nullable Instant since, @Nullable Tombstone gone, Instant created, Instant now) {
        if (tombstoneMayHaveLapsed(since, now)) {
            return true;
        }
        if (gone == null) {
            return false;
        }
        Instant buried = TombstonePolicy.creationOf(gone).orElse(created);
        // The tombstone may be another link's. If that link arrived after this one could have been here, it may have
        // replaced this one's tombstone. Otherwise it held the code all along, and this one was never here.
        return buried.equals(created) || (since != null && latestArrival(buried).isAfter(since));
    }

    /**
     * Whether a link that was here at this time could have lost its tombstone since, so that a missing one proves
     * nothing.
     */
    boolean tombstoneMayHaveLapsed(@Nullable Instant since, Instant now) {
        return since != null && !since.plus(tombstoneLifetime).isAfter(now);
    }

    /** Adds a run, or replaces what an earlier batch wrote of it. */
    void add(Run run) {
        List<Run> runs = new ArrayList<>(read());
        runs.removeIf(each -> each.source.equals(run.source)
                && each.at.equals(run.at)
                && run.spans(each.oldest)
                && run.spans(each.newest));
        runs.add(run);
        meta.put(
                NAME,
                runs.stream()
                        .skip(Math.max(0, runs.size() - MAX_RUNS))
                        .map(Run::line)
                        .collect(Collectors.joining("\n")));
    }

    /**
     * The latest time at which a link with this creation time can have entered the store: its creation, or a later
     * restore.
     */
    private Instant latestArrival(Instant created) {
        Stream<Instant> restores =
                earlier.stream().filter(run -> run.spans(created)).map(Run::at);
        return Stream.concat(Stream.of(created), restores)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private List<Run> read() {
        return meta.get(NAME).orElse("").lines().map(Run::parse).toList();
    }
}
