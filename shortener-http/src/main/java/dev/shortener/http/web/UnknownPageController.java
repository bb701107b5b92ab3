package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.access.Open;
import dev.shortener.http.pool.BlockingPool;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Addresses under {@code /ui} that are no page. Each leads to the page that was meant, or at least home. */
@Controller("/ui")
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class UnknownPageController {
    /** Some mail programs encode the {@code #} of a private link, which makes its token part of the path. */
    private static final Pattern ENCODED_PRIVATE_LINK = Pattern.compile("open#([\\w.-]*)");

    private final PageResponder pages;

    UnknownPageController(PageResponder pages) {
        this.pages = pages;
    }

    @Get("/{path:.+}")
    HttpResponse<?> stray(HttpRequest<?> request, String path) {
        return pages.answer(request, page -> {
            Matcher privateLink = ENCODED_PRIVATE_LINK.matcher(path);
            if (privateLink.lookingAt()) {
                return page.redirect(page.urls().page("open") + "#" + privateLink.group(1));
            }
            // The address bar shows a form's action once the form has been refused, or has reported.
            return switch (path) {
                case "shorten" -> page.redirect(page.urls().home());
                case "import" -> page.redirect(page.urls().of(Section.TRANSFER));
                default -> throw new ShortenerException(Problem.NOT_FOUND, "No page has this address.");
            };
        });
    }
}
