package dev.shortener.internal.search;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Limits;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Rank;
import dev.shortener.store.Store;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The section by visitors, from the store's ranking. That leaves out the links that have expired, so they are merged in. */
final class CandidatesByVisitors implements Candidates {

    private final Store store;
    private final SearchRepository search;
    private final Criteria criteria;
    private final boolean backwards;
    private final Instant now;
    private final Map<Code, Place> placesOfExpired = new HashMap<>();
    private @Nullable NavigableSet<Place> expired;
    private int stretch;

    CandidatesByVisitors(Store store, Criteria criteria, boolean backwards, int stretch, Instant now) {
        this.store = store;
        this.search = store.search()
                .orElseThrow(() -> new ShortenerException(
                        Problem.INVALID_REQUEST, "This store cannot sort so many links by their visitors."));
        this.criteria = criteria;
        this.backwards = backwards;
        this.stretch = stretch;
        this.now = now;
    }

    @Override
    public Page<Place, Place> after(@Nullable Place place) {
        if (Candidates.isPast(Place.Section.BY_VISITORS, place, backwards)) {
            return new Page<>(List.of(), null);
        }
        Place from = place != null && place.section() == Place.Section.BY_VISITORS ? place : null;
        NavigableSet<Place> merged = new TreeSet<>(Place.order(backwards));
        search.ranking(from == null ? null : new Rank(from.code(), from.visitors()), backwards, stretch)
                .forEach(rank -> merged.add(Place.ranked(rank.code(), rank.visitors())));
        (from == null ? expired() : expired().tailSet(from, false))
                .stream().limit(stretch).forEach(merged::add);

        List<Place> next = merged.stream().limit(stretch).toList();
        Place last = next.size() < stretch ? null : next.get(stretch - 1);
        stretch = Limits.STORE_CALL;
        return new Page<>(
                next.stream()
                        .filter(each -> criteria.admits(each.code()) && isCurrent(each))
                        .toList(),
                last);
    }

    /** Until a sweep, the ranking may still have an expired link, without the visits that were added since. */
    private boolean isCurrent(Place place) {
        return placesOfExpired.getOrDefault(place.code(), place).equals(place);
    }

    private NavigableSet<Place> expired() {
        if (expired == null) {

            for (int partition = 0; partition < store.partitions(); partition++) {
                RankingQuery query = new RankingQuery(partition, true, LocalDate.EPOCH, LocalDate.EPOCH, null);
                while (query != null) {
                    Page<RankedLink, String> page = store.stats().ranking(query, now);
                    page.items().stream()
                            .filter(link -> link.total() > 0)
                            .forEach(link -> placesOfExpired.put(link.code(), Place.ranked(link.code(), link.total())));
                    query = page.next() == null ? null : query.after(page.next());
                }
            }
            expired = new TreeSet<>(Place.order(backwards));
            expired.addAll(placesOfExpired.values());
        }
        return expired;
    }
}
