package dev.shortener.store;

import dev.shortener.Experimental;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Who came on which day, as bytes that only the core reads. In each partition a scope has a short <i>log</i>, to which
 * the {@link VisitJournal} appends, and a value for each day, to which the core moves a log that has grown long. Both go
 * with their link or their tag.
 */
@Experimental
@SuppressWarnings("ArrayRecordComponent") // These values only carry bytes, and are never compared.
public interface DetailRepository {

    /** A scope and some of its days, both ends included. It has none if {@code to} is before {@code from}. */
    record Stretch(Scope scope, LocalDate from, LocalDate to) {}

    /**
     * A scope's detail at one moment.
     *
     * @param days those of the stretch, in order: the first, and more until the call has read its bytes
     * @param hasMore whether the stretch has later days
     */
    record Found(byte[] log, SortedMap<LocalDate, byte[]> days, boolean hasMore) {

        /** Of a scope that has no detail, or does not exist. */
        public static final Found NOTHING = new Found(new byte[0], Collections.emptySortedMap(), false);

        /** Answers a {@link #read} with a reader of one stretch, which is told how many bytes are left. */
        public static List<Found> ofFirst(
                List<Stretch> stretches, int maxBytes, BiFunction<Stretch, Integer, Found> reader) {
            List<Found> read = new ArrayList<>();
            for (int left = maxBytes; read.size() < stretches.size() && left > 0; ) {
                Found found = reader.apply(stretches.get(read.size()), left);
                read.add(found);
                left -= found.bytes();
            }
            return read;
        }

        private int bytes() {
            return log.length
                    + days.values().stream().mapToInt(day -> day.length).sum();
        }
    }

    /**
     * Replaces a scope's log and some of its days.
     *
     * @param firstDay the oldest day in the new log; null if it has none
     * @param growth added to the {@link #sizes} of the days
     */
    record Rewrite(
            Scope scope,
            byte[] expectedLog,
            byte[] log,
            @Nullable LocalDate firstDay,
            Map<LocalDate, byte[]> days,
            Map<LocalDate, Long> growth) {}

    /**
     * Reads the first stretches: at least one, and more until they have {@code maxBytes}.
     *
     * @param stretches at most 256; a link must be of this partition
     */
    List<Found> read(int partition, List<Stretch> stretches, int maxBytes, Instant now);

    /**
     * Makes each rewrite atomically, if the scope's log is the expected one, and drops the scope's days before {@code
     * keptFrom}. A scope that is left with no day, in its log or outside, keeps nothing. The rewrite of a link or a tag
     * that does not exist only keeps it from being {@link #due}. The sizes of the days before {@code keptFrom} are dropped too.
     *
     * @param rewrites at most 256
     * @return for each, false if the log was another
     */
    List<Boolean> rewrite(int partition, List<Rewrite> rewrites, LocalDate keptFrom, Instant now);

    /** Up to {@code limit} scopes that have detail from before {@code keptFrom}. This is asked every second. */
    List<Scope> due(int partition, LocalDate keptFrom, int limit);

    /** The sum of each day's growth. It does not fall when a scope goes. */
    Map<LocalDate, Long> sizes(int partition);
}
