package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.Statistics;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.text.UpgradeNotice;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.Subject;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pages on which a signed-in key sees many links: totals, rankings, search and tags. */
@Controller("/ui")
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class DashboardController {
    private static final int RANKED = 5;
    private static final int LINKS_A_PAGE = 25;
    private static final int TAGS_A_PAGE = 120;
    private static final int OWN_LINKS_SUMMED = 1000;

    private final Shortener shortener;
    private final PageResponder pages;
    private final UpgradeNotice upgrade;

    DashboardController(Shortener shortener, PageResponder pages, UpgradeNotice upgrade) {
        this.shortener = shortener;
        this.pages = pages;
        this.upgrade = upgrade;
    }

    @Get("/overview")
    HttpResponse<?> overview(HttpRequest<?> request) {
        return pages.answer(
                request,
                page -> page.caller() instanceof Caller.KeyHolder key && key.role() == Role.CREATE
                        ? ownLinks(page)
                        : wholeService(page));
    }

    @Get("/links")
    HttpResponse<?> links(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            Form query = page.query();
            LinkQuery wanted = new LinkQuery(query.get("q"), query.get("tag"), LINKS_A_PAGE, cursor(page));
            LinkPage found = search(page, wanted.withDomain(query.domain()));
            return page.render("links", Map.of("form", query, "page", found, "domains", page.domainChoices(shortener)));
        });
    }

    @Get("/tags")
    HttpResponse<?> tags(HttpRequest<?> request) {
        return pages.answer(
                request,
                page -> page.render(
                        "tags",
                        Map.of("page", shortener.statistics(page.caller()).tags(TAGS_A_PAGE, cursor(page)))));
    }

    @Get("/tag")
    HttpResponse<?> tag(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            String tag = page.query().get("name");
            Statistics statistics = shortener.statistics(page.caller());
            Chart.Place place = new Chart.Place(page.urls().page("tag"), Map.of("name", tag));
            return page.render(
                    "tag",
                    Map.of(
                            "tag", tag,
                            "who", statistics.breakdowns(Subject.tag(tag)),
                            "chart", Chart.read(statistics, Subject.tag(tag), place, page.query(), page.frame()),
                            "page", search(page, LinkQuery.all().withTag(tag).withLimit(RANKED))));
        });
    }

    private MutableHttpResponse<?> wholeService(PageRequest page) {
        Statistics statistics = shortener.statistics(page.caller());
        Chart.Place place = new Chart.Place(page.urls().of(Section.OVERVIEW), Map.of());
        boolean admin = page.caller() instanceof Caller.KeyHolder key && key.role() == Role.ADMIN;
        return page.render(
                "overview",
                Map.of(
                        "upgradeNotice",
                        admin ? upgrade.text().orElse("") : "",
                        "who",
                        statistics.breakdowns(Subject.service()),
                        "summary",
                        statistics.summary(),
                        "chart",
                        Chart.read(statistics, Subject.service(), place, page.query(), page.frame()),
                        "mostViewed",
                        statistics.mostViewed(RANKED),
                        "newest",
                        search(page, LinkQuery.all().withLimit(RANKED)).links()));
    }

    /** The overview for a create key. No statistics are kept per key, so the totals are summed from the key's links. */
    private MutableHttpResponse<?> ownLinks(PageRequest page) {
        LinkPage own = search(page, LinkQuery.all().withLimit(OWN_LINKS_SUMMED));
        List<Link> mostViewed = own.links().stream()
                .filter(link -> link.visitors() > 0)
                .sorted(Comparator.comparingLong(Link::visitors).reversed())
                .limit(RANKED)
                .toList();
        List<Link> newest = own.links().stream().limit(RANKED).toList();
        return page.render("ownOverview", Map.of("own", own, "mostViewed", mostViewed, "newest", newest));
    }

    private LinkPage search(PageRequest page, LinkQuery query) {
        return SearchPager.fill(shortener.links(page.caller()), query);
    }

    private static @Nullable String cursor(PageRequest page) {
        return page.query().has("cursor") ? page.query().get("cursor") : null;
    }
}
