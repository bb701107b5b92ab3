package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.Statistics;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.link.Link;
import dev.shortener.stats.Subject;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Map;
import java.util.function.BiFunction;

/** One link's pages: statistics, history and deleting. They open with a key or with the link's token. */
@Controller("/ui/link")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class LinkController {
    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;

    LinkController(Shortener shortener, PageResponder pages, FormResponder forms) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
    }

    @Get
    HttpResponse<?> statistics(HttpRequest<?> request) {
        return withLink(request, (page, open) -> {
            Statistics statistics = shortener.statistics(open.caller());
            PageReport report = PageReport.read(statistics, page, Subject.link(open.code()));
            return page.render("link", Map.of("open", open, "report", report));
        });
    }

    @Get("/history")
    HttpResponse<?> history(HttpRequest<?> request) {
        return withLink(
                request,
                (page, open) -> page.render(
                        "history", Map.of("open", open, "changes", links(open).history(open.code()))));
    }

    @Get("/delete")
    HttpResponse<?> deleteForm(HttpRequest<?> request) {
        return withLink(request, (page, open) -> {
            Link link = open.requireChangeable().link();
            Form form = Form.of(Map.of("made", link.created().toString()));
            return askToDelete(page.with(form));
        });
    }

    @Post("/delete")
    HttpResponse<?> delete(HttpRequest<?> request) {
        return forms.answer(request, LinkController::askToDelete, page -> {
            Confirmation done = delete(page) ? Confirmation.DELETED : Confirmation.GONE;
            Section next = page.frame().opens(Section.LINKS) ? Section.LINKS : Section.SHORTEN;
            return page.redirect(done.after(page.urls().of(next)));
        });
    }

    /** Returns false if the link that the form asked about is gone, though a newer one may have its code. */
    private boolean delete(PageRequest page) {
        try {
            OpenLink open = OpenLink.of(shortener, page).requireChangeable();
            String made = page.form().get("made");
            if (!made.isEmpty() && !made.equals(open.link().created().toString())) {
                return false;
            }
            links(open).delete(open.code());
            page.recent().markDeleted(open.code());
            return true;
        } catch (ShortenerException e) {
            if (e.problem() != Problem.NOT_FOUND) {
                throw e;
            }
            page.recent().markDeleted(page.query().code());
            return false;
        }
    }

    private static MutableHttpResponse<?> askToDelete(PageRequest page) {
        return page.render("delete", Map.of("code", page.query().code()));
    }

    private Links links(OpenLink open) {
        return shortener.links(open.caller());
    }

    private HttpResponse<?> withLink(
            HttpRequest<?> request, BiFunction<PageRequest, OpenLink, MutableHttpResponse<?>> action) {
        return pages.answer(request, page -> action.apply(page, OpenLink.of(shortener, page)));
    }
}
