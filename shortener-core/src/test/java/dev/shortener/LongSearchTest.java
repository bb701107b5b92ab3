package dev.shortener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.LinkSum;
import dev.shortener.store.SearchRepository.Rank;
import dev.shortener.store.SearchRepository.Walk;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Searches among more links than a store looks at in one step. */
class LongSearchTest extends LibraryCase {
    private static final LinkOptions COMMON = LinkOptions.none().tags(List.of("common"));
    private static final LinkFilter BY_VISITORS = LinkFilter.NONE.sortedBy(LinkOrder.VISITORS);

    private final WatchedSearch search = new WatchedSearch(store);
    private final Shortener shortener = start(builder -> builder.store(WatchedSearch.replacingSearch(store, search)));
    private final Links links = shortener.links();
    private final Code oldest = links.create(
                    LinkRequest.of(URL, COMMON.title("A needle")).withCode("first"))
            .code();

    @Test
    void pageWhoseTimeRunsOutSaysHowFarItCameAndGoesOnFromThere() {
        addThousands(3);
        eachWalkTakes(Duration.ofSeconds(1));
        LinkQuery query = LinkQuery.all().withText("needle");

        LinkPage first = links.list(query);
        assertThat(first.links()).isEmpty();
        LinkPage second = links.list(query.withCursor(first.next()));
        assertThat(second.links()).map(Link::code).containsExactly(oldest);
        assertThat(second.next()).isNull();
        assertThat(search.walks).hasSize(4);
    }

    @Test
    void sumWhoseTimeRunsOutSaysThatItIsIncomplete() {
        addThousands(3);
        assertThat(links.sum(LinkQuery.all())).isEqualTo(new LinkSum(3001, 3001, 0, true));

        eachWalkTakes(Duration.ofSeconds(5));
        assertThat(links.sum(LinkQuery.all())).isEqualTo(new LinkSum(2000, 2000, 0, false));
    }

    @Test
    void exactCodeWaitsForNoSearchOfAllLinksInEitherOrder() {
        addThousands(5);

        for (LinkFilter order : List.of(LinkFilter.NONE, BY_VISITORS)) {
            search.walks.clear();
            LinkPage page = links.list(LinkQuery.all().withText("first").withFilter(order));

            assertThat(page.links()).map(Link::code).containsExactly(oldest);
            assertThat(page.next()).isNotNull();
            assertThat(search.walks).hasSizeLessThanOrEqualTo(2);
        }
    }

    /** Redis looks at all that is within reach, however few hits it may give. */
    @Test
    void reachGrowsOnlyWhileHitsAreScarce() {
        addThousands(3);

        links.sum(LinkQuery.all().withText("common"));
        assertThat(search.walks).map(Walk::reach).containsOnly(1000);

        search.walks.clear();
        links.sum(LinkQuery.all().withText("needle"));
        assertThat(search.walks).map(Walk::reach).startsWith(1000, 4000, 16_000);
    }

    @Test
    void rareFilterBesideACommonOneDecidesTheCost() {
        Code own = shortener
                .links(new Caller.KeyHolder("rare", "Rare", Role.CREATE))
                .create(LinkRequest.of(URL, COMMON))
                .code();
        links.edit(oldest, LinkOptions.none().tags(List.of("rare")));
        addThousands(3);

        assertThat(links.list(LinkQuery.all().withTag("common").withFilter(LinkFilter.NONE.withCreator("rare")))
                        .links())
                .map(Link::code)
                .containsExactly(own);
        assertThat(links.list(LinkQuery.all().withTag("rare").withFilter(LinkFilter.NONE.withCreator("admin")))
                        .links())
                .map(Link::code)
                .containsExactly(oldest);
        assertThat(search.walks).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void tooManyLinksToSortAreTakenFromTheRanking() {
        Code untagged = shortener.shorten(URL).code();
        Code expired = links.create(LinkRequest.of(
                        URL, COMMON.expireAfter(Duration.ofHours(1)).keepStats(true)))
                .code();
        addThousands(11);
        Code newest = links.create(LinkRequest.of(URL, COMMON)).code();
        Stream.of(untagged, expired, expired, oldest).forEach(code -> shortener.visit(code, PERSON));
        clock.advance(Duration.ofHours(1));

        assertThat(links.list(LinkQuery.all()
                                .withTag("common")
                                .withFilter(BY_VISITORS)
                                .withLimit(3))
                        .links())
                .map(Link::code)
                .containsExactly(expired, oldest, newest);
    }

    @Test
    void expiredLinkComesOnceThoughTheRankingStillHasItWithFewerVisitors() {
        links.edit(oldest, LinkOptions.none().expireAfter(Duration.ofHours(1)).keepStats(true));
        Stream.of(oldest, oldest).forEach(code -> shortener.visit(code, PERSON));
        Code unvisited = shortener.shorten(URL).code();
        clock.advance(Duration.ofHours(1));
        search.outdated.add(new Rank(oldest, 1));
        LinkQuery query = LinkQuery.all().withFilter(BY_VISITORS).withLimit(1);

        LinkPage first = links.list(query);

        assertThat(first.links()).map(Link::code).containsExactly(oldest);
        assertThat(links.list(query.withCursor(first.next())).links())
                .map(Link::code)
                .containsExactly(unvisited);
    }

    private void addThousands(int thousands) {
        for (int i = 0; i < thousands; i++) {
            links.createAll(Collections.nCopies(1000, LinkRequest.of(URL, COMMON)), null);
        }
    }

    private void eachWalkTakes(Duration time) {
        search.duringWalk = () -> clock.advance(time);
    }
}
