package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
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

/** Removing a tag that no link has. */
@Controller("/ui/tag/remove")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class TagRemovalController {
    private final Shortener shortener;
    private final PageResponder pages;
    private final FormResponder forms;

    TagRemovalController(Shortener shortener, PageResponder pages, FormResponder forms) {
        this.shortener = shortener;
        this.pages = pages;
        this.forms = forms;
    }

    @Get
    HttpResponse<?> removalForm(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            long visitors = shortener
                    .statistics(page.caller())
                    .breakdowns(Subject.tag(tag(page)))
                    .visitors();
            return ask(page, "statistics of " + Formats.count(visitors, "visit"));
        });
    }

    @Post
    HttpResponse<?> remove(HttpRequest<?> request) {
        return forms.answer(request, page -> ask(page, "statistics"), page -> {
            shortener.statistics(page.caller()).removeTag(tag(page));
            return page.redirect(Confirmation.REMOVED.after(page.urls().of(Section.TAGS)));
        });
    }

    private static MutableHttpResponse<?> ask(PageRequest page, String loss) {
        return page.render("removeTag", Map.of("tag", tag(page), "loss", loss));
    }

    private static String tag(PageRequest page) {
        return page.query().get("name");
    }
}
