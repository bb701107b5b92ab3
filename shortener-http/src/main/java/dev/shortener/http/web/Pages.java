package dev.shortener.http.web;

import dev.shortener.Credentials;
import dev.shortener.Shortener;
import dev.shortener.http.api.Fields;
import dev.shortener.http.api.Query;
import dev.shortener.http.problem.ProblemReply;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.Settings;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What every page goes through: the session, the CSRF check on a POST, errors as pages, and the security headers. */
@Singleton
final class Pages {
    static final String SESSION = "session";

    private final Credentials credentials;
    private final Urls urls;
    private final Formats formats;

    Pages(Shortener shortener, Settings settings) {
        String baseUrl = settings.baseUrl();
        this.credentials = shortener.credentials();
        this.urls = new Urls(
                baseUrl.substring(0, baseUrl.length() - settings.basePath().length()), settings.basePath());
        this.formats = new Formats(settings.get(Setting.TIME_ZONE));
    }

    /** Blocks. */
    HttpResponse<?> answer(HttpRequest<?> request, Function<Page, MutableHttpResponse<?>> action) {
        return answer(request, () -> new Form(Fields.of(request)::text), action);
    }

    /** The page for a caller whom the check refuses. It reads no body, so that a route can ask before it takes one. */
    Optional<HttpResponse<?>> refusal(HttpRequest<?> request, Consumer<Page> check) {
        HttpResponse<?> response = answer(request, null, page -> {
            check.accept(page);
            return HttpResponse.ok();
        });
        return response.getStatus() == HttpStatus.OK ? Optional.empty() : Optional.of(response);
    }

    /** For a POST whose form is read in another way. */
    HttpResponse<?> answer(
            HttpRequest<?> request, @Nullable Supplier<Form> posted, Function<Page, MutableHttpResponse<?>> action) {
        Cookies cookies = new Cookies(request.getHeaders().getAll(HttpHeaders.COOKIE), urls);
        Form query = new Form(Query.of(request)::text);
        Frame frame = new Frame(urls, formats, Instant.now(), Csrf.token(cookies), null, null);
        MutableHttpResponse<?> response;
        try {
            frame = frame.signedIn(
                    cookies.get(SESSION).flatMap(credentials::resumeSession).orElse(null));
            Frame confirming = frame.confirming(Done.named(query.get("done")).orElse(null));
            Page page = new Page(
                    confirming, query, isPost(request) && posted != null ? posted.get() : Form.blank(), cookies);
            response = isPost(request)
                            && posted != null
                            && !Csrf.accepts(
                                    cookies,
                                    page.form().get("csrf"),
                                    request.getHeaders().get("Sec-Fetch-Site"))
                    ? page.problem(
                            HttpStatus.FORBIDDEN,
                            "This form has expired",
                            "Nothing was changed. Go back, reload the page and try again. "
                                    + "Forms need cookies, and work only at " + urls.absolute(urls.home()) + ".")
                    : action.apply(page);
        } catch (RuntimeException e) {
            response = failed(request, new Page(frame, query, Form.blank(), cookies), ProblemReply.of(e));
        }
        for (Map.Entry<String, String> header : SecurityHeaders.FOR_APP.entrySet()) {
            if (!response.getHeaders().contains(header.getKey())) {
                response.header(header.getKey(), header.getValue());
            }
        }
        for (String cookie : cookies.changes()) {
            response.header(HttpHeaders.SET_COOKIE, cookie);
        }
        return response;
    }

    /** Gives a page the status of the problem that it reports. */
    static MutableHttpResponse<?> refused(MutableHttpResponse<?> page, ProblemReply problem) {
        if (problem.retryAfterSeconds() > 0) {
            page.header(HttpHeaders.RETRY_AFTER, Long.toString(problem.retryAfterSeconds()));
        }
        return page.status(problem.status());
    }

    private MutableHttpResponse<?> failed(HttpRequest<?> request, Page page, ProblemReply problem) {
        if (problem.status() == HttpStatus.UNAUTHORIZED.getCode()) {
            String query = request.getUri().getRawQuery();
            String here = urls.basePath() + request.getPath().substring(1) + (query == null ? "" : "?" + query);
            // Signing in comes back with a GET, which the one route that only takes a POST has no answer to.
            return page.redirect(
                    urls.signIn(request.getPath().equals("/ui/import") ? urls.of(Section.TRANSFER) : here));
        }
        String title = switch (problem.status()) {
            case 403 -> "You have no access to this";
            case 404 -> "Nothing is here";
            case 503 -> "Back in a moment";
            default -> "That did not work";
        };
        return refused(page.problem(HttpStatus.valueOf(problem.status()), title, problem.detail()), problem);
    }

    private static boolean isPost(HttpRequest<?> request) {
        return request.getMethod() == HttpMethod.POST;
    }
}
