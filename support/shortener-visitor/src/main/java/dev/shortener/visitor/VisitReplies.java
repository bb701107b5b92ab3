package dev.shortener.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.domain.Domain;
import dev.shortener.link.Target;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.VisitReply.Outcome;
import dev.shortener.visitor.internal.PageAsset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes each {@link VisitAnswer} and each failure: a redirect, a page for a browser, or else JSON. */
final class VisitReplies {
    private static final Resolution NO_LINK = new Resolution.NotFound(Resolution.Reason.UNKNOWN);
    private static final VisitReply UNKNOWN_JSON = json(
                    HttpProblem.of(Problem.NOT_FOUND, "No link has this code, or it has not started."),
                    Outcome.NOT_FOUND)
            .forUnknownCode();
    private static final VisitReply ENDED_JSON =
            json(HttpProblem.of(Problem.NOT_FOUND, "This link has expired or is used up."), Outcome.NOT_FOUND);
    private static final HttpProblem NO_PREFETCH = HttpProblem.of(
            Problem.FORBIDDEN, "A short URL cannot be prefetched, since the click would not be counted.");

    private final Map<PageAsset, VisitReply> assets = new ConcurrentHashMap<>();
    private final VisitorPages pages;
    private final @Nullable String defaultRootUrl;
    private final @Nullable String defaultNotFoundUrl;

    VisitReplies(VisitorPages pages, @Nullable String defaultRootUrl, @Nullable String defaultNotFoundUrl) {
        this.pages = pages;
        this.defaultRootUrl = defaultRootUrl;
        this.defaultNotFoundUrl = defaultNotFoundUrl;
    }

    VisitReply of(VisitRequest request, VisitAnswer answer) {
        if (answer instanceof VisitAnswer.Resolved resolved) {
            return of(request, resolved.visit(), resolved.resolution());
        } else if (answer instanceof VisitAnswer.Early early) {
            return deadEnd(request.domain(), early.visit(), pages::early);
        }
        var preview = (VisitAnswer.Preview) answer;
        String page = pages.preview(request.domain(), preview.shortUrl(), preview.info());
        return new VisitReply(200, pages.headers(), page.getBytes(UTF_8), Outcome.WITHHELD);
    }

    VisitReply of(HttpProblem problem, Domain domain, RequestHeaders headers) {
        Outcome outcome = problem.status() == 404 ? Outcome.NOT_FOUND : Outcome.FAILED;
        if (!headers.wantsPage()) {
            return json(problem, outcome);
        }
        byte[] page = pages.problem(domain, problem).getBytes(UTF_8);
        return new VisitReply(problem.status(), problem.headersAfter(pages.headers()), page, outcome);
    }

    /** Each file is read from the jar once, when it is first asked for. */
    VisitReply of(PageAsset asset) {
        return assets.computeIfAbsent(asset, file -> new VisitReply(200, file.headers(), file.read(), null));
    }

    VisitReply wrongMethod(VisitRequest request) {
        String detail = "A short URL takes GET, HEAD, or POST from its form.";
        var problem = new HttpProblem(405, "Method Not Allowed", detail, "method-not-allowed", 0);
        VisitReply reply = of(problem, request.domain(), request.headers());
        Map<String, String> headers = new HashMap<>(reply.headers());
        headers.put("Allow", "GET, HEAD, POST");
        return new VisitReply(reply.status(), headers, reply.body(), null);
    }

    /** Without a redirect of its own, a domain's root is like an unknown code. */
    VisitReply root(VisitRequest request) {
        Visit visit = request.toVisit(Visitor.probe());
        Domain domain = request.domain();
        return redirect(domain.isDefault() ? Optional.ofNullable(defaultRootUrl) : domain.rootUrl(), visit)
                .orElseGet(() -> of(request, visit, NO_LINK))
                .withoutOutcome();
    }

    private VisitReply of(VisitRequest request, Visit visit, Resolution resolution) {
        VisitResponse response = VisitResponse.of(request.method(), request.headers(), visit, resolution);
        Domain domain = request.domain();
        return switch (response.body()) {
            case NONE ->
                withoutBody(
                        response, resolution instanceof Resolution.Redirect ? Outcome.REDIRECTED : Outcome.NOT_FOUND);
            case UNKNOWN_LINK ->
                request.headers().wantsPage()
                        ? deadEnd(domain, visit, pages::missing).forUnknownCode()
                        : UNKNOWN_JSON;
            case ENDED_LINK -> request.headers().wantsPage() ? deadEnd(domain, visit, pages::ended) : ENDED_JSON;
            case PASSWORD_FORM ->
                page(response, pages.passwordForm(domain, newForm(request, visit), false), Outcome.PASSWORD_REQUIRED);
            case WRONG_PASSWORD_FORM ->
                page(response, pages.passwordForm(domain, newForm(request, visit), true), Outcome.PASSWORD_REQUIRED);
            case NEUTRAL_PAGE -> page(response, pages.neutral(domain, newForm(request, visit)), Outcome.WITHHELD);
            case PREFETCH_REFUSED -> json(NO_PREFETCH, Outcome.WITHHELD);
        };
    }

    /** Sends a browser to the domain's page for dead links, or else shows it a notice. */
    private VisitReply deadEnd(Domain domain, Visit visit, Function<Domain, String> notice) {
        return redirect(domain.isDefault() ? Optional.ofNullable(defaultNotFoundUrl) : domain.notFoundUrl(), visit)
                .orElseGet(() -> new VisitReply(
                        404, pages.headers(), notice.apply(domain).getBytes(UTF_8), Outcome.NOT_FOUND));
    }

    /** The response's headers win, so that an application's own pages cannot make a form cacheable. */
    private VisitReply page(VisitResponse response, String page, Outcome outcome) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(pages.headers());
        headers.putAll(response.headers());
        return new VisitReply(response.status(), headers, page.getBytes(UTF_8), outcome);
    }

    /** The short URL leaves out the visit's query, which may say who the visitor is. */
    private static VisitorPages.Form newForm(VisitRequest request, Visit visit) {
        return new VisitorPages.Form(
                request.domain().baseUrl() + request.target().escapedPath(),
                UUID.randomUUID().toString(),
                visit.visitor().referrer());
    }

    private static VisitReply json(HttpProblem problem, Outcome outcome) {
        return new VisitReply(problem.status(), problem.headers(), problem.toJson(), outcome);
    }

    private static VisitReply withoutBody(VisitResponse response, Outcome outcome) {
        return new VisitReply(response.status(), response.headers(), VisitReply.NO_BODY, outcome);
    }

    /** None if the visit is for that very location: it may be one of our own URLs, and going there again would loop. */
    private static Optional<VisitReply> redirect(Optional<String> url, Visit visit) {
        return url.map(text -> new Target(text).toAscii())
                .filter(location -> !hostAndPath(location)
                        .equalsIgnoreCase(hostAndPath(visit.url().orElse(""))))
                .map(location -> withoutBody(VisitResponse.fallback(location), Outcome.NOT_FOUND));
    }

    private static String hostAndPath(String url) {
        return url.substring(url.indexOf(':') + 1).split("/?(?:[?#]|$)", 2)[0];
    }
}
