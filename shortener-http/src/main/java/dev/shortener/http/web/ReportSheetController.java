package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.Statistics;
import dev.shortener.http.access.Open;
import dev.shortener.http.api.ReportSheets;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.http.text.EnumNames;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;

/** The tables of the pages of statistics as CSV. Each route takes its page's query and rights, and a {@code table}. */
@Controller("/ui")
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class ReportSheetController {
    /** A page shows the first few, and a sheet as many as the core gives. */
    private static final int TOP_LINKS = 1000;

    private final Shortener shortener;
    private final PageResponder pages;

    ReportSheetController(Shortener shortener, PageResponder pages) {
        this.shortener = shortener;
        this.pages = pages;
    }

    @Get("/overview/csv")
    HttpResponse<?> ofService(HttpRequest<?> request) {
        return pages.answer(request, page -> sheet(page, shortener.statistics(page.caller()), Subject.service()));
    }

    @Get("/tag/csv")
    HttpResponse<?> ofTag(HttpRequest<?> request) {
        return pages.answer(
                request,
                page -> sheet(
                        page,
                        shortener.statistics(page.caller()),
                        Subject.tag(page.query().get("name"))));
    }

    @Get("/link/csv")
    HttpResponse<?> ofLink(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            OpenLink open = OpenLink.of(shortener, page);
            return sheet(page, shortener.statistics(open.caller()), Subject.link(open.code()));
        });
    }

    private static MutableHttpResponse<?> sheet(PageRequest page, Statistics statistics, Subject subject) {
        ReportAddress address = ReportAddress.read(page, subject);
        ReportQuery query = address.query();
        ReportTable table = QueryParameters.of(page.request()).choice("table", ReportTable.class, ReportTable.VIEWS);
        HttpResponse<?> sheet = switch (table) {
            case VIEWS ->
                ReportSheets.views(
                        subject,
                        query,
                        PageReport.read(statistics, address).chart().views());
            case TOP_LINKS ->
                ReportSheets.topLinks(
                        subject,
                        query,
                        statistics.topLinks(subject, query, TOP_LINKS).figures());
            default -> {
                Breakdowns who = statistics.breakdowns(subject, query).figures();
                yield ReportSheets.table(
                        subject,
                        query,
                        EnumNames.of(table),
                        Breakdown.of(table, who).counts());
            }
        };
        return sheet.toMutableResponse();
    }
}
