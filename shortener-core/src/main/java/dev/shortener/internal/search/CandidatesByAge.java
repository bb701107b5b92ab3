package dev.shortener.internal.search;

import dev.shortener.internal.index.IndexWalk;
import dev.shortener.store.Page;
import dev.shortener.store.SearchRepository.Hits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The section by age, from the index. */
final class CandidatesByAge implements Candidates {

    private final IndexWalk walk;
    private final Criteria criteria;
    private final boolean backwards;
    private final boolean unvisitedOnly;

    CandidatesByAge(IndexWalk walk, Criteria criteria, boolean backwards, boolean unvisitedOnly) {
        this.walk = walk;
        this.criteria = criteria;
        this.backwards = backwards;
        this.unvisitedOnly = unvisitedOnly;
    }

    @Override
    public Page<Place, Place> after(@Nullable Place place) {
        if (Candidates.isPast(Place.Section.BY_AGE, place, backwards)) {
            return new Page<>(List.of(), null);
        }
        Hits hits = criteria.narrow(
                walk.after(
                        place != null && place.section() == Place.Section.BY_AGE ? place.position() : criteria.start()),
                backwards);
        return new Page<>(
                hits.items().stream()
                        .filter(hit -> !unvisitedOnly || hit.visitors() == 0)
                        .map(hit -> Place.aged(hit.position()))
                        .toList(),
                hits.next() == null ? null : Place.aged(hits.next()));
    }
}
