package dev.shortener.visitor;

import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visitor.internal.Prefetch;
import java.util.Map;

/**
 * The HTTP response to a visit: its status, its headers, and which body the application should write. No response may be
 * cached, whatever its status, so that every visit is counted and an edit takes effect at once. Immutable.
 */
public final class VisitResponse {
    /** What the body should hold. Later releases may add constants. */
    public enum Body {
        /** Nothing: the response is a redirect. */
        NONE,
        /** A notice that no link has this code, or that it has not started. */
        UNKNOWN_LINK,
        /** A notice that the link has expired or is used up. */
        ENDED_LINK,
        /** A form that posts a password and a new form id to the short URL. */
        PASSWORD_FORM,
        /** The password form again, saying that the password was wrong. */
        WRONG_PASSWORD_FORM,
        /**
         * A page that does not show the target, with a button that posts a new form id to the short URL. A bot gets it
         * for a guarded link, and everyone for a link that asks for confirmation.
         */
        NEUTRAL_PAGE,
        /** A notice that a short URL cannot be prefetched. */
        PREFETCH_REFUSED
    }

    private static final String CACHE_CONTROL = "cache-control";
    static final String NEVER = "no-cache, no-store, max-age=0, must-revalidate";

    private static final VisitResponse UNKNOWN_LINK = uncached(404, Body.UNKNOWN_LINK);
    private static final VisitResponse ENDED_LINK = uncached(404, Body.ENDED_LINK);
    private static final VisitResponse PASSWORD_FORM = uncached(200, Body.PASSWORD_FORM);
    private static final VisitResponse NEUTRAL_PAGE = uncached(200, Body.NEUTRAL_PAGE);

    /** Not 503, which proxies and monitors would take for a fault of the service. */
    private static final VisitResponse PREFETCH_REFUSED = uncached(403, Body.PREFETCH_REFUSED);

    /**
     * A 401 must name an authentication scheme. For an unknown scheme such as {@code Form}, browsers show the
     * response's page and not their own login dialog.
     */
    private static final VisitResponse WRONG_PASSWORD =
            new VisitResponse(401, Map.of(CACHE_CONTROL, NEVER, "www-authenticate", "Form"), Body.WRONG_PASSWORD_FORM);

    private final int status;
    private final Map<String, String> headers;
    private final Body body;

    private VisitResponse(int status, Map<String, String> headers, Body body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    /**
     * The response to a request that made this visit and got this resolution. A POST is redirected with 303, so that the
     * browser does not send the form on to the target. An ended link's fallback is always a 302.
     *
     * @param method the request's HTTP method, in upper case
     */
    public static VisitResponse of(String method, RequestHeaders headers, Visit visit, Resolution resolution) {
        if (resolution instanceof Resolution.NotFound missing) {
            if (missing.fallback() != null) {
                return fallback(missing.fallback());
            }
            return missing.reason() == Resolution.Reason.ENDED ? ENDED_LINK : UNKNOWN_LINK;
        }
        boolean posted = method.equals("POST");
        if (!posted && keepsResponseForTheClick(headers)) {
            return PREFETCH_REFUSED;
        }
        if (resolution instanceof Resolution.Redirect redirect) {
            return redirect(posted ? 303 : redirect.kind().status(), redirect.location());
        }
        if (resolution instanceof Resolution.PasswordRequired required) {
            // The neutral page's button posts a form id and no password, which is not a failed try.
            return required.wrong() || (posted && visit.formId().isEmpty()) ? WRONG_PASSWORD : PASSWORD_FORM;
        }
        return NEUTRAL_PAGE;
    }

    /**
     * A 302 to a page of the application's choice, to send in place of a 404.
     *
     * @param location ASCII, ready for a {@code Location} header
     */
    public static VisitResponse fallback(String location) {
        return redirect(302, location);
    }

    public int status() {
        return status;
    }

    /** The headers to send, with names in lower case. Those that describe the body are the application's to add. */
    public Map<String, String> headers() {
        return headers;
    }

    public Body body() {
        return body;
    }

    /**
     * A browser that prefetches by speculation rules shows the response on the click, whatever its cache headers say,
     * unless it is an error. The older prefetch headers come from browsers that obey {@code no-store} and ask again.
     */
    private static boolean keepsResponseForTheClick(RequestHeaders headers) {
        return Prefetch.isPrefetch(headers.first(Prefetch.STANDARD_HEADER));
    }

    private static VisitResponse redirect(int status, String location) {
        return new VisitResponse(status, Map.of("location", location, CACHE_CONTROL, NEVER), Body.NONE);
    }

    private static VisitResponse uncached(int status, Body body) {
        return new VisitResponse(status, Map.of(CACHE_CONTROL, NEVER), body);
    }
}
