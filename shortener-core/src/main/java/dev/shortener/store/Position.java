package dev.shortener.store;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import java.time.Instant;

/** A place in creation order. Links made in the same microsecond are ordered by their keys' UTF-8 bytes. */
public record Position(Instant created, Code code) implements Comparable<Position> {
    public static Position of(StoredLink link) {
        return new Position(link.created(), link.code());
    }

    /** Older comes first, so a page runs from the greatest position down. */
    @Override
    public int compareTo(Position other) {
        int byTime = created.compareTo(other.created);
        return byTime != 0 ? byTime : Text.BYTE_ORDER.compare(code.key(), other.code.key());
    }
}
