package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.access.Anonymous;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.http.BlockingPool;
import dev.shortener.http.access.CreateLimit;
import dev.shortener.http.access.Open;
import dev.shortener.http.problem.ProblemReply;
import dev.shortener.http.problem.RateLimitedException;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.Settings;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.DeleteToken;
import dev.shortener.link.Link;
import dev.shortener.link.LinkRequest;
import io.micronaut.http.HttpHeaders;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shortening a link. */
@Controller
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Open(readsKey = false)
@ExecuteOn(BlockingPool.NAME)
final class HomeController {
    private final Shortener shortener;
    private final Settings settings;
    private final CreateLimit limit;
    private final Pages pages;

    HomeController(Shortener shortener, Settings settings, CreateLimit limit, Pages pages) {
        this.limit = limit;
        this.shortener = shortener;
        this.settings = settings;
        this.pages = pages;
    }

    @Get("/")
    HttpResponse<?> root(HttpRequest<?> request) {
        Optional<String> elsewhere = settings.find(Setting.REDIRECTS_ROOT);
        return elsewhere.isEmpty()
                ? home(request)
                : HttpResponse.status(HttpStatus.FOUND).header(HttpHeaders.LOCATION, elsewhere.get());
    }

    @Get("/ui")
    HttpResponse<?> home(HttpRequest<?> request) {
        return pages.answer(request, page -> render(page, LinkForm.fresh(), recent(page)));
    }

    @Post("/ui/shorten")
    HttpResponse<?> shorten(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            Form form = page.form();
            Optional<LinkRequest> wanted =
                    LinkForm.request(form, page.frame().formats().zone());
            if (wanted.isEmpty()) {
                return render(page, form, List.of()).status(HttpStatus.BAD_REQUEST);
            }
            try {
                limit.take(request, page.caller());
                CreatedLink created = shortener
                        .links(page.caller())
                        .from(limit.client(request))
                        .create(wanted.get());
                created.token().ifPresent(page.tokens()::add);
                return page.redirect(page.urls().link("created", created.code()));
            } catch (ShortenerException | RateLimitedException | StoreUnavailableException e) {
                ProblemReply problem = LinkForm.reject(form, e);
                return Pages.refused(render(page, form, List.of()), problem);
            }
        });
    }

    /** Opens for anyone, as a link that is shared has no token. The rest of the page needs a right to the link. */
    @Get("/ui/created")
    HttpResponse<?> created(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            Code code = page.query().code();
            String shortUrl = shortener
                    .links(page.caller())
                    .shortUrl(code)
                    .orElseThrow(
                            () -> new ShortenerException(Problem.NOT_FOUND, "This link has expired or was deleted."));
            Optional<DeleteToken> token = page.tokens().of(code);
            Optional<Link> link = token.flatMap(this::linkOf).or(() -> readable(page.caller(), code));
            return page.render(
                    "created",
                    Map.of(
                            "code", code,
                            "shortUrl", shortUrl,
                            "target", link.map(Link::target),
                            "token", token,
                            "mayOpen", link.isPresent()));
        });
    }

    @Post("/ui/forget")
    HttpResponse<?> forget(HttpRequest<?> request) {
        return pages.answer(request, page -> {
            page.tokens().clear();
            return page.redirect(Done.FORGOTTEN.after(page.urls().home()));
        });
    }

    private MutableHttpResponse<?> render(Page page, Form form, List<Link> recent) {
        boolean mayCreate = page.frame().key() == null
                ? settings.get(Setting.ANONYMOUS) == Anonymous.CREATE
                : page.frame().opens(Section.SHORTEN);
        return page.render("home", Map.of("mayCreate", mayCreate, "form", form, "recent", recent));
    }

    private List<Link> recent(Page page) {
        return page.tokens().all().stream()
                .flatMap(token -> linkOf(token).stream())
                .toList();
    }

    private Optional<Link> linkOf(DeleteToken token) {
        return readable(new Caller.TokenHolder(token), token.code());
    }

    private Optional<Link> readable(Caller caller, Code code) {
        try {
            return Optional.of(shortener.links(caller).get(code));
        } catch (ShortenerException goneOrNotTheirs) {
            return Optional.empty();
        }
    }
}
