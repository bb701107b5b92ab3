package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.Statistics;
import dev.shortener.access.Caller;
import dev.shortener.access.Role;
import dev.shortener.files.LinkSheet;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.text.UpgradeNotice;
import dev.shortener.http.transfer.ExportReplies;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TagPage;
import dev.shortener.stats.TopLinks;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import jakarta.inject.Named;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final BlockingPool pool;

    DashboardController(
            Shortener shortener,
            PageResponder pages,
            UpgradeNotice upgrade,
            @Named(BlockingPool.NAME) BlockingPool pool) {
        this.shortener = shortener;
        this.pages = pages;
        this.upgrade = upgrade;
        this.pool = pool;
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
            LinkPage found = search(page, wanted(page).withLimit(LINKS_A_PAGE).withCursor(cursor(page)));
            return page.render(
                    "links", Map.of("form", page.query(), "page", found, "domains", page.domainChoices(shortener)));
        });
    }

    /** Every link that the list's search finds, on all of its pages. */
    @Get("/links/csv")
    HttpResponse<?> linkSheet(HttpRequest<?> request) {
        return pages.answer(
                request,
                page -> ExportReplies.of(request, LinkSheet.ofAll(shortener.links(page.caller()), wanted(page)), pool));
    }

    @Get("/tags")
    HttpResponse<?> tags(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            TagPage found = shortener
                    .statistics(page.caller())
                    .tags(TAGS_A_PAGE, cursor(page), page.query().domain());
            return page.render(
                    "tags", Map.of("form", page.query(), "page", found, "domains", page.domainChoices(shortener)));
        });
    }

    @Get("/tag")
    HttpResponse<?> tag(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            String tag = page.query().get("name");
            Statistics statistics = shortener.statistics(page.caller());
            PageReport report = PageReport.read(statistics, page, Subject.tag(tag));
            return page.render(
                    "tag",
                    Map.of(
                            "tag", tag,
                            "report", report,
                            "domains", page.domainChoices(shortener),
                            "top", topLinks(statistics, report),
                            "page", newest(page, report, LinkQuery.all().withTag(tag))));
        });
    }

    private MutableHttpResponse<?> wholeService(PageRequest page) {
        Statistics statistics = shortener.statistics(page.caller());
        PageReport report = PageReport.read(statistics, page, Subject.service());
        boolean admin = page.caller() instanceof Caller.KeyHolder key && key.role() == Role.ADMIN;
        return page.render(
                "overview",
                Map.of(
                        "upgradeNotice",
                        admin ? upgrade.text().orElse("") : "",
                        "report",
                        report,
                        "domains",
                        page.domainChoices(shortener),
                        "summary",
                        report.address().isWhole() ? Optional.of(statistics.summary()) : Optional.empty(),
                        "top",
                        topLinks(statistics, report),
                        "newest",
                        newest(page, report, LinkQuery.all()).links()));
    }

    /** None under a filter, which the ranking does not take, and none for a period without visits. */
    private static TopLinks topLinks(Statistics statistics, PageReport report) {
        ReportAddress address = report.address();
        return address.isFiltered() || report.who().visitors() == 0
                ? new TopLinks(List.of(), true)
                : statistics
                        .topLinks(address.subject(), address.query(), RANKED)
                        .figures();
    }

    private LinkPage newest(PageRequest page, PageReport report, LinkQuery among) {
        return search(page, among.withDomain(report.address().query().domain()).withLimit(RANKED));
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

    private static LinkQuery wanted(PageRequest page) {
        Form query = page.query();
        return LinkQuery.all()
                .withText(query.get("q"))
                .withTag(query.get("tag"))
                .withDomain(query.domain());
    }

    private static @Nullable String cursor(PageRequest page) {
        return page.query().has("cursor") ? page.query().get("cursor") : null;
    }
}
