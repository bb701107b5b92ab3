package dev.shortener.store;

import dev.shortener.Experimental;
import dev.shortener.store.UrlRepository.Written;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Small named records of any kind. A store knows no kind, so a new one changes no store. A record that {@link
 * StoredRecord#isLapsedAt has lapsed} is absent for every call here, and {@link UrlRepository#sweep} reclaims it.
 */
@Experimental
public interface RecordRepository {
    /**
     * Stores each record unless its kind has that name, in order and each atomically.
     *
     * @param records at most 256, of any kinds, and none lapsed
     * @return for each, in order, the record that has the name afterwards: itself, or the one that was there first
     */
    List<StoredRecord> insert(List<StoredRecord> records, Instant now);

    /**
     * As {@link #insert}, for a record that takes access away. A store that refuses new data when it is nearly full should
     * still take this one, and should go on with {@link #replace} and {@link #delete}.
     */
    default StoredRecord insertEvenIfFull(StoredRecord record, Instant now) {
        return insert(List.of(record), now).get(0);
    }

    /**
     * Reads records of one kind.
     *
     * @param names at most 256
     * @return those that exist, by name
     */
    Map<String, StoredRecord> find(String kind, List<String> names, Instant now);

    /** Replaces the record of this kind and name. Finding {@code record}'s own version stored is {@link Written#DONE}. */
    Written replace(StoredRecord record, String expectedVersion, Instant now);

    /** Removes a record. A repeat finds it {@link Written#GONE}. */
    Written delete(String kind, String name, String expectedVersion, Instant now);

    /**
     * Reads the records of one kind in the UTF-8 byte order of their names, with work that depends on {@code limit}
     * alone.
     *
     * @param after the previous page's {@code next}, which is a name; null for the first
     * @param limit at most 1,000
     */
    Page<StoredRecord, String> page(String kind, @Nullable String after, int limit, Instant now);
}
