package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.Statistics;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.http.BlockingPool;
import dev.shortener.http.access.CreateLimit;
import dev.shortener.http.access.Open;
import dev.shortener.http.problem.ProblemReply;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Subject;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** One link's pages: statistics, history, editing and deleting. They open with a key or with the link's token. */
@Controller("/ui/link")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class LinkController {
    private final Shortener shortener;
    private final Pages pages;
    private final CreateLimit limit;

    LinkController(Shortener shortener, Pages pages, CreateLimit limit) {
        this.shortener = shortener;
        this.pages = pages;
        this.limit = limit;
    }

    @Get
    HttpResponse<?> statistics(HttpRequest<?> request) {
        return withLink(request, (page, open) -> {
            Statistics statistics = shortener.statistics(open.caller());
            Subject subject = Subject.link(open.code());
            Chart.Place place = new Chart.Place(
                    page.urls().page("link"), Map.of("code", open.code().value()));
            Chart chart = Chart.read(statistics, subject, place, page.query(), page.frame());
            return page.render("link", Map.of("open", open, "who", statistics.breakdowns(subject), "chart", chart));
        });
    }

    @Get("/history")
    HttpResponse<?> history(HttpRequest<?> request) {
        return withLink(
                request,
                (page, open) -> page.render(
                        "history", Map.of("open", open, "changes", links(open).history(open.code()))));
    }

    @Get("/edit")
    HttpResponse<?> editForm(HttpRequest<?> request) {
        return withChangeableLink(
                request,
                (page, open) -> page.render(
                        "edit",
                        Map.of(
                                "open",
                                open,
                                "form",
                                LinkForm.of(open.link(), page.frame().formats()))));
    }

    @Post("/edit")
    HttpResponse<?> edit(HttpRequest<?> request) {
        return withChangeableLink(request, (page, open) -> {
            Form form = page.form();
            Optional<LinkOptions> changes =
                    LinkForm.changes(form, page.frame().formats().zone());
            try {
                if (changes.isPresent()) {
                    limit.takeFor(request, open.caller(), changes.get());
                    links(open).from(limit.client(request)).edit(open.code(), changes.get());
                    return page.redirect(Done.SAVED.after(page.urls().link("link", open.code())));
                }
            } catch (ShortenerException | StoreUnavailableException e) {
                ProblemReply problem = LinkForm.reject(form, e);
                return Pages.refused(page.render("edit", Map.of("open", open, "form", form)), problem);
            }
            return page.render("edit", Map.of("open", open, "form", form)).status(HttpStatus.BAD_REQUEST);
        });
    }

    @Get("/delete")
    HttpResponse<?> confirmDelete(HttpRequest<?> request) {
        return withChangeableLink(
                request,
                (page, open) -> page.confirm(
                        "Delete this link?",
                        open.link().shortUrl()
                                + " stops working at once, and its statistics are lost. This cannot be undone.",
                        "Delete the link",
                        page.urls().link("link/delete", open.code()),
                        page.urls().link("link", open.code())));
    }

    @Post("/delete")
    HttpResponse<?> delete(HttpRequest<?> request) {
        return withChangeableLink(request, (page, open) -> {
            links(open).delete(open.code());
            page.tokens().remove(open.code());
            Section next = page.frame().opens(Section.LINKS) ? Section.LINKS : Section.SHORTEN;
            return page.redirect(Done.DELETED.after(page.urls().of(next)));
        });
    }

    private Links links(OpenLink open) {
        return shortener.links(open.caller());
    }

    private HttpResponse<?> withChangeableLink(
            HttpRequest<?> request, BiFunction<Page, OpenLink, MutableHttpResponse<?>> action) {
        return withLink(
                request,
                (page, open) -> open.changeable()
                        ? action.apply(page, open)
                        : page.problem(
                                HttpStatus.FORBIDDEN,
                                "Not with this key",
                                "Your key can see this link, but not change it."));
    }

    private HttpResponse<?> withLink(
            HttpRequest<?> request, BiFunction<Page, OpenLink, MutableHttpResponse<?>> action) {
        return pages.answer(request, page -> {
            Code code = page.query().code();
            return action.apply(
                    page,
                    OpenLink.of(shortener, code, page.caller(), page.tokens().of(code)));
        });
    }
}
