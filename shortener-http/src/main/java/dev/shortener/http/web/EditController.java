package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.http.access.CreateLimit;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.link.Change;
import dev.shortener.link.LinkOptions;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Editing a link. */
@Controller("/ui/link/edit")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class EditController {
    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;
    private final CreateLimit limit;

    EditController(Shortener shortener, PageResponder pages, FormResponder forms, CreateLimit limit) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
        this.limit = limit;
    }

    @Get
    HttpResponse<?> editForm(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            OpenLink open = open(page);
            return render(page.with(LinkEdit.formFor(open.link(), page.frame().formats())), Optional.of(open));
        });
    }

    @Post
    HttpResponse<?> edit(HttpRequest<?> request) {
        return forms.answer(request, page -> render(page, PageRequest.ifAvailable(() -> open(page))), this::save);
    }

    private MutableHttpResponse<?> save(PageRequest page) {
        OpenLink open = open(page);
        Links links = shortener.links(open.caller());
        List<Change> before = links.history(open.code());
        LinkEdit edit = new LinkEdit(page, open.link());
        LinkOptions changes = edit.changes();
        limit.takeFor(page.request(), open.caller(), changes);
        LinkForm.placingRefusals(
                page,
                edit.toSave(),
                () -> links.from(limit.client(page.request())).edit(open.code(), changes));

        String next = page.urls().link("link", open.code());
        if (!edit.leftAlone().isEmpty()) {
            return page.redirect(Confirmation.SAVED_BESIDE.after(next, edit.leftAlone()));
        }
        // Only the history shows whether a password changed, or whether a target was another spelling of the same.
        return page.redirect(
                (links.history(open.code()).equals(before) ? Confirmation.SAME : Confirmation.SAVED).after(next));
    }

    private OpenLink open(PageRequest page) {
        return OpenLink.of(shortener, page).requireChangeable();
    }

    private static MutableHttpResponse<?> render(PageRequest page, Optional<OpenLink> open) {
        open.ifPresent(found -> page.form().set("hasPassword", found.link().passwordProtected() ? "on" : ""));
        return page.render("edit", Map.of("code", page.query().code(), "open", open));
    }
}
