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
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A store that was written for release 1.0.0 has no search, so the core reads its links. */
class WithoutSearchTest extends LibraryCase {
    private static final Caller MAKER = new Caller.KeyHolder("maker", "Maker", Role.CREATE);
    private static final LinkQuery BY_VISITORS =
            LinkQuery.all().withFilter(LinkFilter.NONE.sortedBy(LinkOrder.VISITORS));

    private final Shortener shortener = start(builder -> builder.store(WatchedSearch.replacingSearch(store, null)));
    private final Links links = shortener.links();
    private final Code oldest = shortener
            .links(MAKER)
            .create(LinkRequest.of(
                    "https://docs.example.org/",
                    LinkOptions.none().title("Café").tags(List.of("rare"))))
            .code();

    @Test
    void everyFilterFindsAnOldLinkAndSumsIt() {
        add(300);
        shortener.visit(oldest, PERSON);

        assertThat(List.of(
                        LinkQuery.all().withText("CAFE docs"),
                        LinkQuery.all().withTag("rare"),
                        LinkQuery.all().withFilter(LinkFilter.NONE.withCreator("maker")),
                        LinkQuery.all().withFilter(LinkFilter.NONE.withHost("example.org"))))
                .allSatisfy(query -> {
                    assertThat(links.list(query).links()).map(Link::code).containsExactly(oldest);
                    assertThat(links.sum(query)).isEqualTo(new LinkSum(1, 1, 1, true));
                });
        assertThat(shortener.links(MAKER).sum(LinkQuery.all()).links()).isOne();
        assertRefused(
                Problem.INVALID_REQUEST,
                "still has this tag",
                () -> shortener.statistics().removeTag("rare"));
    }

    @Test
    void pagesGoOnlyForwards() {
        add(2);
        LinkQuery query = LinkQuery.all().withLimit(2);

        LinkPage second = links.list(query.withCursor(links.list(query).next()));

        assertThat(second).isEqualTo(new LinkPage(List.of(links.get(oldest)), null, null));
    }

    @Test
    void fewLinksAreSortedByVisitorsAndTooManyAreRefused() {
        Code newer = shortener.shorten(URL).code();
        shortener.visit(oldest, PERSON);
        assertThat(links.list(BY_VISITORS).links()).map(Link::code).containsExactly(oldest, newer);

        add(1000);
        assertThat(links.list(BY_VISITORS.withText(oldest.value())).links())
                .map(Link::code)
                .startsWith(oldest);

        IntStream.range(0, 10).forEach(i -> add(1000));
        assertRefused(Problem.INVALID_REQUEST, "cannot sort so many", () -> links.list(BY_VISITORS));
    }

    private void add(int count) {
        links.createAll(Collections.nCopies(count, LinkRequest.of(URL)), null);
    }
}
