package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.link.LinkOptions;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.Map;

/** Disabling and enabling one link. Each has a route of its own, so a form that is sent twice does not undo itself. */
@Controller("/ui/link")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class DisablingController {
    private final Shortener shortener;
    private final FormResponder forms;

    DisablingController(Shortener shortener, FormResponder forms) {
        this.shortener = shortener;
        this.forms = forms;
    }

    @Post("/disable")
    HttpResponse<?> disable(HttpRequest<?> request) {
        return setDisabled(request, true);
    }

    @Post("/enable")
    HttpResponse<?> enable(HttpRequest<?> request) {
        return setDisabled(request, false);
    }

    private HttpResponse<?> setDisabled(HttpRequest<?> request, boolean disabled) {
        return forms.answer(
                request,
                page -> page.render("disable", Map.of("code", page.query().code(), "disabling", disabled)),
                page -> {
                    OpenLink open = OpenLink.of(shortener, page).requireChangeable();
                    shortener
                            .links(open.caller())
                            .edit(open.code(), LinkOptions.none().disabled(disabled));
                    Confirmation done = disabled ? Confirmation.DISABLED : Confirmation.ENABLED;
                    return page.redirect(done.after(page.urls().link("link", open.code())));
                });
    }
}
