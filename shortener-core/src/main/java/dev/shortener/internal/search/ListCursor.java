package dev.shortener.internal.search;

import dev.shortener.code.Code;
import dev.shortener.store.Position;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a page begins, and which way it goes.
 *
 * @param inclusive whether the link at the place itself is still to come
 */
record ListCursor(Place place, boolean backwards, boolean inclusive) {

    /**
     * The usual cursor, which goes on to older links, is only a time and a key. Release 1.0.0 reads and writes that
     * form, so a client can page through a rolling upgrade.
     */
    private static final Pattern FORM = Pattern.compile("(?:([<>])(=?)([A-Z_]+) (\\d+) )?(\\S+) (.*)", Pattern.DOTALL);

    /** Reads what {@link #text} wrote. */
    static ListCursor parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalStateException("A sealed cursor has an unknown form.");
        }
        Position position = new Position(Instant.parse(parts.group(5)), Code.ofKey(parts.group(6)));
        return parts.group(1) == null
                ? new ListCursor(Place.aged(position), false, false)
                : new ListCursor(
                        new Place(Place.Section.valueOf(parts.group(3)), Long.parseLong(parts.group(4)), position),
                        parts.group(1).equals("<"),
                        !parts.group(2).isEmpty());
    }

    /** The cursor to all the links that this one leaves out. */
    ListCursor reversed() {
        return new ListCursor(place, !backwards, !inclusive);
    }

    String text() {
        String position = place.position().created() + " " + place.code().key();
        return place.section() == Place.Section.BY_AGE && !backwards && !inclusive
                ? position
                : (backwards ? "<" : ">") + (inclusive ? "=" : "") + place.section() + " " + place.visitors() + " "
                        + position;
    }
}
