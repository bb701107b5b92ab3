package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.files.LinkSheet;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.transfer.ExportReplies;
import dev.shortener.link.LinkQuery;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import jakarta.inject.Named;
import java.util.Optional;

/** Finding links: the list, its sheet, and the tags that a field suggests. */
@Controller("/ui")
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class ListController {
    /** The parameter that ticks every link on the page, for a browser without scripts. */
    static final String SELECT_ALL = "select";

    private final Shortener shortener;
    private final PageResponder pages;
    private final ListRenderer list;
    private final BlockingPool pool;

    ListController(
            Shortener shortener, PageResponder pages, ListRenderer list, @Named(BlockingPool.NAME) BlockingPool pool) {
        this.shortener = shortener;
        this.pages = pages;
        this.list = list;
        this.pool = pool;
    }

    @Get("/links")
    HttpResponse<?> links(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            PageRequest confirming = BulkAccount.sentenceIn(page.query())
                    .map(done -> page.with(page.frame().confirming(done)))
                    .orElse(page);
            return list.render(confirming, link -> page.query().has(SELECT_ALL), Optional.empty());
        });
    }

    /** Every link that the list's search finds, on all of its pages. */
    @Get("/links/csv")
    HttpResponse<?> sheet(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            ListAddress address = ListAddress.of(page).firstPage();
            LinkQuery query = address.toQuery(page);
            return page.query().isValid()
                    ? ExportReplies.of(request, LinkSheet.ofAll(shortener.links(page.caller()), query), pool)
                    : page.redirect(address.url());
        });
    }

    /** A JSON list, for {@code tags.js}. */
    @Get("/tags/suggestions")
    HttpResponse<?> suggestions(HttpRequest<?> request) {
        return pages.answer(
                request,
                page -> HttpResponse.ok(shortener
                                .links(page.caller())
                                .suggestTags(page.query().get("q")))
                        .contentType(MediaType.APPLICATION_JSON));
    }
}
