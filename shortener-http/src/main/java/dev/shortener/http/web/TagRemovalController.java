package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.http.BlockingPool;
import dev.shortener.http.access.Open;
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
    private final Pages pages;
    private final Forms forms;

    TagRemovalController(Shortener shortener, Pages pages, Forms forms) {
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
            return page.redirect(Done.REMOVED.after(page.urls().of(Section.TAGS)));
        });
    }

    private static MutableHttpResponse<?> ask(Page page, String loss) {
        return page.render("removeTag", Map.of("tag", tag(page), "loss", loss));
    }

    private static String tag(Page page) {
        return page.query().get("name");
    }
}
