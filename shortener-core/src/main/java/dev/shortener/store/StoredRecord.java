package dev.shortener.store;

import dev.shortener.Experimental;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A small named thing that is not a link, such as the revocation of a key. A store gives back exactly what it was given.
 *
 * @param kind 1 to 32 of {@code a-z} and {@code -}
 * @param name unique within its kind, and compared exactly: 1 to 1,024 bytes of UTF-8, with no control character
 * @param version random, and new with every write, in the form of {@link StoredLink#version()}
 * @param attributes what only the core reads, in the form of {@link StoredLink#attributes()}; may be empty
 * @param until when it lapses, to the millisecond; null for never
 */
@Experimental
public record StoredRecord(
        String kind,
        String name,
        String version,
        Map<String, String> attributes,
        @Nullable Instant until) {
    public StoredRecord {
        attributes = Map.copyOf(attributes);
    }

    /** Whether the record has ceased to exist. */
    public boolean isLapsedAt(Instant now) {
        return until != null && !until.isAfter(now);
    }
}
