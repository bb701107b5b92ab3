package dev.shortener.http.front;

import dev.shortener.Problem;
import dev.shortener.http.RedirectStatus;
import dev.shortener.http.problem.ProblemReply;
import dev.shortener.http.problem.ProblemWriter;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.Settings;
import dev.shortener.http.web.VisitorPages;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import io.netty.handler.codec.http.HttpHeaderNames;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What each {@link Resolution} and each failure looks like in HTTP. */
@Singleton
final class VisitReplies {
    private final ProblemWriter problems;
    private final VisitorPages pages;
    private final @Nullable String elsewhere;
    private final Map<Fixed, Reply> fixed = new ConcurrentHashMap<>();

    /** The replies that never change. Each is built when it is first needed, to keep it out of the start-up time. */
    private enum Fixed {
        UNKNOWN,
        ENDED,
        UNKNOWN_PAGE,
        ENDED_PAGE,
        EARLY_PAGE,
        NO_PREFETCH
    }

    VisitReplies(ProblemWriter problems, Settings settings) {
        this.problems = problems;
        this.pages = new VisitorPages(settings.basePath());
        this.elsewhere = settings.find(Setting.REDIRECTS_NOT_FOUND).orElse(null);
    }

    /**
     * The reply to a visit whose link works.
     *
     * @param posted whether it came from a form, which a browser must not send on to the target
     */
    Reply found(Visit visit, Resolution resolution, boolean posted) {
        if (resolution instanceof Resolution.Redirect redirect) {
            return Reply.redirect(posted ? 303 : RedirectStatus.of(redirect.kind()), redirect.location());
        }
        if (!(resolution instanceof Resolution.PasswordRequired required)) {
            return Reply.page(200, pages.neutral());
        }
        // The neutral page's button posts no password, and is no failed try.
        boolean failed = required.wrong() || (posted && visit.formId().isEmpty());
        // A 401 must name a scheme. Browsers show the page for one that they do not know.
        return failed
                ? Reply.page(401, pages.passwordForm(true)).with(HttpHeaderNames.WWW_AUTHENTICATE, "Form")
                : Reply.page(200, pages.passwordForm(false));
    }

    /** @param early whether the link has yet to start */
    Reply notFound(Visit visit, Resolution.Reason reason, boolean early, boolean page) {
        boolean ended = reason == Resolution.Reason.ENDED;
        if (!page) {
            return get(ended ? Fixed.ENDED : Fixed.UNKNOWN);
        }
        if (elsewhere != null && !isAskedFor(elsewhere, visit)) {
            return Reply.redirect(302, elsewhere);
        }
        return get(ended ? Fixed.ENDED_PAGE : early ? Fixed.EARLY_PAGE : Fixed.UNKNOWN_PAGE);
    }

    Reply noPrefetch() {
        return get(Fixed.NO_PREFETCH);
    }

    Reply of(ProblemReply problem, boolean page) {
        return Reply.of(problem.status(), problems.headers(problem, page), problems.body(problem, page));
    }

    private Reply get(Fixed which) {
        Reply reply = fixed.get(which);
        return reply != null ? reply : fixed.computeIfAbsent(which, this::build);
    }

    private Reply build(Fixed which) {
        return switch (which) {
            case UNKNOWN ->
                of(ProblemReply.of(Problem.NOT_FOUND, "No link has this code, or it has not started."), false);
            case ENDED -> of(ProblemReply.of(Problem.NOT_FOUND, "This link has expired or is used up."), false);
            case UNKNOWN_PAGE -> Reply.page(404, pages.missing());
            case ENDED_PAGE -> Reply.page(404, pages.ended());
            case EARLY_PAGE -> Reply.page(404, pages.early());
            // Not 503, which proxies and monitors would take for a fault of the service.
            case NO_PREFETCH ->
                of(
                        ProblemReply.of(403, "A short URL cannot be prefetched, since the click would not be counted."),
                        false);
        };
    }

    /** The page for missing links may itself be a missing link, on a host that reaches this service. */
    private static boolean isAskedFor(String location, Visit visit) {
        return place(location).equalsIgnoreCase(place(visit.url().orElse("")));
    }

    private static String place(String url) {
        return url.substring(url.indexOf(':') + 1).split("[?#]", 2)[0];
    }
}
