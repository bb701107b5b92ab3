package dev.shortener.internal.search;

import dev.shortener.store.Page;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The places of some links that may match, in the order in which a page meets them. */
interface Candidates {

    /**
     * The next few.
     *
     * @param place how far the page has come, which may be in another section; null at the beginning
     */
    Page<Place, Place> after(@Nullable Place place);

    /** Places that are all known. */
    static Candidates of(Collection<Place> places, boolean backwards, int stretch) {
        NavigableSet<Place> sorted = new TreeSet<>(Place.order(backwards));
        sorted.addAll(places);
        return place -> {
            List<Place> next = (place == null ? sorted : sorted.tailSet(place, false))
                    .stream().limit(stretch).toList();
            Place last = next.isEmpty() ? null : next.get(next.size() - 1);
            return new Page<>(next, last == null || sorted.higher(last) == null ? null : last);
        };
    }

    /** Whether a page at this place has left the section behind. */
    static boolean isPast(Place.Section section, @Nullable Place place, boolean backwards) {
        return place != null && place.section() != section && (place.section().compareTo(section) < 0) == backwards;
    }
}
