package dev.shortener.store;

import dev.shortener.Experimental;
import dev.shortener.code.Code;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Visits that are confirmed and safely stored, but not yet added to the statistics. Each partition has a journal, which
 * is a run of bytes that only the core reads. Entries go to its <i>open</i> part. A <i>fold</i> seals that part, and
 * adds its sums to the statistics in short steps. Any instance can take a fold's next step.
 */
@Experimental
@SuppressWarnings("ArrayRecordComponent") // These values only carry bytes to the store, and are never compared.
public interface VisitJournal {

    /**
     * Visits to one link that are accepted together or not at all.
     *
     * @param version as in a {@link Tally}
     * @param visitors what the link's visit limit, if it has one, must have room for
     */
    record Entry(Code code, @Nullable String version, long visitors, byte[] bytes) {}

    /** A verdict for each entry, and the size of the open part afterwards. */
    record Appended(List<StatsRepository.Verdict> verdicts, long openBytes) {}

    /**
     * How far a fold has come.
     *
     * @param fold random, in the form of {@link StoredLink#version()}
     * @param done 0 at first, and then whatever the last step set
     */
    record Mark(String fold, int done) {}

    /** What a journal holds. The mark is null unless a fold is under way. */
    record State(long openBytes, @Nullable Mark mark) {

        public boolean isEmpty() {
            return openBytes == 0 && mark == null;
        }
    }

    /** The two parts of a journal. */
    enum Part {
        OPEN,
        SEALED
    }

    /**
     * What a step adds to one scope, and to no other. A tag is listed even if nothing is added.
     *
     * @param created of the link that was visited; the addition is dropped unless that link still exists. Null for
     *     other scopes
     * @param detail appended to the scope's log in the {@link DetailRepository}
     * @param firstDay the oldest day in {@code detail}; null if that is empty
     */
    record Addition(
            Scope scope,
            @Nullable Instant created,
            long visitors,
            Map<Row, Long> rows,
            Set<Long> addresses,
            byte[] detail,
            @Nullable LocalDate firstDay) {}

    /**
     * Part of a fold.
     *
     * @param to the new mark; null for the last step, which removes the sealed part
     * @param additions at most 256
     * @param growth added to the {@link DetailRepository#sizes sizes} of the days
     */
    record Step(Mark from, @Nullable Mark to, List<Addition> additions, Map<LocalDate, Long> growth) {}

    /**
     * Confirms each entry as {@link StatsRepository#count} confirms a tally, and appends the bytes of those that are
     * counted, in one atomic step. It changes no statistic but one: where an entry names a version, and that link has
     * a visit limit, the link's visitors are raised at once. A writer's sequence numbers run on through both methods,
     * and both recognise a repeat that the other took.
     *
     * @param entries from 1 to 256
     */
    Appended append(int partition, String writer, long sequence, List<Entry> entries, Instant now);

    /**
     * About how many additions a step should have, up to 256. The default is a millisecond of a store's time, since visits
     * wait behind a step: steps that short fit between two batches of visits, while longer ones leave the service idle.
     */
    default int additionsPerStep() {
        return 32;
    }

    State state(int partition);

    /**
     * Seals the open part for a new fold, unless it is empty or a fold is under way.
     *
     * @return the mark afterwards; empty if there is nothing to fold
     */
    Optional<Mark> seal(int partition, String fold);

    /**
     * Reads a part, which need not be atomic: the bytes hold only if the {@link #state} shows the same fold afterwards.
     * Those of the open part end with a whole entry.
     */
    byte[] read(int partition, Part part);

    /**
     * Takes a step atomically, if the mark is the one that it starts from. Like {@link #append} and {@link #seal}, it
     * should go on in a store that is too full for new links.
     *
     * @return for each addition, the length of its scope's log of detail, or 0 if it added none; empty for another mark
     */
    Optional<List<Integer>> apply(int partition, Step step, Instant now);
}
