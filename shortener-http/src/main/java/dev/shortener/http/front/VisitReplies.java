package dev.shortener.http.front;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.http.problem.ProblemWriter;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.web.VisitorPages;
import dev.shortener.visit.Visit;
import dev.shortener.visitor.VisitResponse;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes the body of each {@link VisitResponse} and each failure: a page for a browser, or else JSON. */
@Singleton
final class VisitReplies {
    private final ProblemWriter problems;
    private final VisitorPages pages;
    private final @Nullable String notFoundUrl;
    private final Map<Fixed, EncodedReply> fixed = new ConcurrentHashMap<>();

    /** The replies that never change. Each is built when it is first needed, to keep it out of the start-up time. */
    private enum Fixed {
        UNKNOWN,
        ENDED,
        UNKNOWN_PAGE,
        ENDED_PAGE,
        EARLY_PAGE,
        NO_PREFETCH
    }

    VisitReplies(ProblemWriter problems, ServiceSettings settings) {
        this.problems = problems;
        this.pages = new VisitorPages(settings.basePath());
        this.notFoundUrl = settings.find(Setting.REDIRECTS_NOT_FOUND).orElse(null);
    }

    /**
     * Gives a response the body that it asks for.
     *
     * @param early whether a link that was not found has yet to start
     * @param page whether the client is a browser
     */
    EncodedReply withBody(VisitResponse response, Visit visit, boolean early, boolean page) {
        return switch (response.body()) {
            case NONE -> EncodedReply.redirect(response);
            case UNKNOWN_LINK ->
                page
                        ? missingPage(early ? Fixed.EARLY_PAGE : Fixed.UNKNOWN_PAGE, response, visit)
                        : get(Fixed.UNKNOWN, response);
            case ENDED_LINK -> page ? missingPage(Fixed.ENDED_PAGE, response, visit) : get(Fixed.ENDED, response);
            case PASSWORD_FORM -> html(response, pages.passwordForm(false));
            case WRONG_PASSWORD_FORM -> html(response, pages.passwordForm(true));
            case NEUTRAL_PAGE -> html(response, pages.neutral());
            case PREFETCH_REFUSED -> get(Fixed.NO_PREFETCH, response);
        };
    }

    EncodedReply of(ProblemReply problem, boolean page) {
        return EncodedReply.of(problem.status(), problems.headers(problem, page), problems.body(problem, page));
    }

    private EncodedReply missingPage(Fixed which, VisitResponse response, Visit visit) {
        return notFoundUrl != null && !isAskedFor(notFoundUrl, visit)
                ? EncodedReply.redirect(VisitResponse.fallback(notFoundUrl))
                : get(which, response);
    }

    private EncodedReply get(Fixed which, VisitResponse response) {
        EncodedReply reply = fixed.get(which);
        return reply != null ? reply : fixed.computeIfAbsent(which, absent -> build(absent, response));
    }

    private EncodedReply build(Fixed which, VisitResponse response) {
        return switch (which) {
            case UNKNOWN -> json(response, "No link has this code, or it has not started.");
            case ENDED -> json(response, "This link has expired or is used up.");
            case UNKNOWN_PAGE -> html(response, pages.missing());
            case ENDED_PAGE -> html(response, pages.ended());
            case EARLY_PAGE -> html(response, pages.early());
            case NO_PREFETCH ->
                json(response, "A short URL cannot be prefetched, since the click would not be counted.");
        };
    }

    private EncodedReply json(VisitResponse response, String detail) {
        ProblemReply problem = ProblemReply.of(response.status(), detail);
        return EncodedReply.of(response, problems.headers(problem, false), problems.body(problem, false));
    }

    private static EncodedReply html(VisitResponse response, String page) {
        return EncodedReply.of(response, VisitorPages.HEADERS, page.getBytes(UTF_8));
    }

    /**
     * Whether the visit is for this location. The URL in {@code redirects.not-found} may itself be a missing link of
     * this service, and redirecting there again would loop.
     */
    private static boolean isAskedFor(String location, Visit visit) {
        return hostAndPath(location).equalsIgnoreCase(hostAndPath(visit.url().orElse("")));
    }

    private static String hostAndPath(String url) {
        return url.substring(url.indexOf(':') + 1).split("[?#]", 2)[0];
    }
}
