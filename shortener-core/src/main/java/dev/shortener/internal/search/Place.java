package dev.shortener.internal.search;

import dev.shortener.code.Code;
import dev.shortener.store.Position;
import java.time.Instant;
import java.util.Comparator;

/**
 * A place in a list of links. A list has up to three sections, one after the other.
 *
 * @param visitors 0 outside the section by visitors
 * @param position with its time at the epoch, except in the section by age
 */
record Place(Section section, long visitors, Position position) {

    /** The parts of a list. */
    enum Section {
        /** The links whose code or short URL was searched for. */
        NAMED,
        BY_VISITORS,
        /** Newest first. In a list by visitors, these are the links that have none. */
        BY_AGE
    }

    private static final Comparator<Place> ORDER = Comparator.comparing(Place::section)
            .thenComparing(Place::visitors, Comparator.reverseOrder())
            .thenComparing(Place::position, Comparator.reverseOrder());

    static Place named(Code code) {
        return new Place(Section.NAMED, 0, new Position(Instant.EPOCH, code));
    }

    static Place ranked(Code code, long visitors) {
        return new Place(Section.BY_VISITORS, visitors, new Position(Instant.EPOCH, code));
    }

    static Place aged(Position position) {
        return new Place(Section.BY_AGE, 0, position);
    }

    static Comparator<Place> order(boolean backwards) {
        return backwards ? ORDER.reversed() : ORDER;
    }

    Code code() {
        return position.code();
    }
}
