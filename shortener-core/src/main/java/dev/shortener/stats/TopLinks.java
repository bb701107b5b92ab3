package dev.shortener.stats;

import dev.shortener.link.Link;
import java.util.List;

/**
 * The links with the most visitors in a period, most first.
 *
 * @param complete false if the search was cut short, so that a link with few visitors overall may be missing
 */
public record TopLinks(List<Place> places, boolean complete) {

    /** A link and its visitors in the period. */
    public record Place(Link link, long visitors) {}

    public TopLinks {
        places = List.copyOf(places);
    }
}
