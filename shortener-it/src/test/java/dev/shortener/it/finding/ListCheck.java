package dev.shortener.it.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.ShortenerBuilder;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.it.backend.TestClock;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkSum;
import dev.shortener.store.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares a shortener's lists and sums with what its {@link Population} should give. */
record ListCheck(Shortener shortener, Population population, Random random) {

    /** One that blocks a host, which the shortener that makes the links does not. */
    static Shortener reader(Store store, TestClock clock) {
        return builder(store, clock)
                .blockedHosts(List.of(ExpectedLink.BLOCKED_HOST))
                .build();
    }

    static Shortener writer(Store store, TestClock clock) {
        return builder(store, clock).build();
    }

    /** Each filter alone for an admin, in one of the orders. */
    void singleFilters() {
        queries().single().forEach(query -> check(Caller.ADMIN, query, anyOrder()));
    }

    /** Filters together, for an admin or a key that sees only its own links. */
    void mixedFilters(int count) {
        Queries queries = queries();
        for (int i = 0; i < count; i++) {
            Caller.KeyHolder caller = i % 2 == 0 ? Caller.ADMIN : Population.key(Population.CREATORS.get(i % 3));
            check(caller, queries.mixed(random), anyOrder());
        }
    }

    /** Pages to the end and back to the beginning, in about three pages. */
    void check(Caller.KeyHolder caller, LinkQuery query, LinkOrder order) {
        LinkQuery sorted = query.withFilter(query.filter().sortedBy(order));
        checkAsItIs(caller, sorted.withLimit(1 + expected(caller, sorted).size() / (2 + random.nextInt(3))));
    }

    void checkAsItIs(Caller.KeyHolder caller, LinkQuery query) {
        Links links = shortener.links(caller);
        List<ExpectedLink> expected = expected(caller, query);
        List<String> lines = expected.stream()
                .map(link -> line(link.code, link.state(population.now()), link.visitors))
                .toList();
        String what = caller.id() + " asks " + query;

        List<LinkPage> forwards = pages(links, query, links.list(query), LinkPage::next);
        assertThat(lines(forwards)).as(what).isEqualTo(lines);
        assertThat(forwards.get(0).previous()).as(what).isNull();

        List<LinkPage> backwards = pages(links, query, forwards.get(forwards.size() - 1), LinkPage::previous);
        Collections.reverse(backwards);
        assertThat(lines(backwards)).as(what + " backwards").isEqualTo(lines);
        assertThat(lines(pages(links, query, backwards.get(0), LinkPage::next)))
                .as(what + " forwards again")
                .isEqualTo(lines);

        assertThat(links.sum(query))
                .as(what)
                .isEqualTo(new LinkSum(
                        expected.size(),
                        expected.stream()
                                .filter(link -> !link.hasExpired(population.now()))
                                .count(),
                        expected.stream().mapToLong(link -> link.visitors).sum(),
                        true));
    }

    private List<ExpectedLink> expected(Caller.KeyHolder caller, LinkQuery query) {
        boolean byVisitors = query.filter().order() == LinkOrder.VISITORS;
        Comparator<ExpectedLink> lastFirst = Comparator.comparing(
                        (ExpectedLink link) -> link.code.value().equals(query.text()))
                .thenComparing(link -> byVisitors ? link.visitors : 0)
                .thenComparing(link -> byVisitors && link.visitors > 0 ? link.code.key() : "")
                .thenComparing(link -> link.created);
        return population.links().stream()
                .filter(link -> caller.role() != Role.CREATE || caller.id().equals(link.creator))
                .filter(link -> link.isFoundBy(query, population.now()))
                .sorted(lastFirst.reversed())
                .toList();
    }

    private Queries queries() {
        return new Queries(
                population.now(),
                shortener.domains().list().stream().map(Domain::name).toList());
    }

    private LinkOrder anyOrder() {
        return random.nextBoolean() ? LinkOrder.CREATED : LinkOrder.VISITORS;
    }

    private static List<LinkPage> pages(
            Links links, LinkQuery query, LinkPage first, Function<LinkPage, @Nullable String> onwards) {
        List<LinkPage> pages = new ArrayList<>(List.of(first));
        for (String cursor = onwards.apply(first);
                cursor != null;
                cursor = onwards.apply(pages.get(pages.size() - 1))) {
            pages.add(links.list(query.withCursor(cursor)));
            assertThat(pages).as("pages of " + query).hasSizeLessThan(200);
        }
        assertThat(pages).allMatch(page -> page.links().size() <= query.limit());
        return pages;
    }

    private static List<String> lines(List<LinkPage> pages) {
        return pages.stream()
                .flatMap(page -> page.links().stream())
                .map(link -> line(link.code(), link.state(), link.visitors()))
                .toList();
    }

    private static String line(Code code, Link.State state, long visitors) {
        return code + " " + state + " " + visitors;
    }

    private static ShortenerBuilder builder(Store store, TestClock clock) {
        return Shortener.builder()
                .baseUrl("https://" + Population.DEFAULT_DOMAIN)
                .store(store)
                .timeZone(Population.ZONE)
                .clock(clock);
    }
}
