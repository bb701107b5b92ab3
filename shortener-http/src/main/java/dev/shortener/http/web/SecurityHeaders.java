package dev.shortener.http.web;

import java.util.Map;

/** What is sent with every page: no inline script or style, nothing from elsewhere, no framing and no caching. */
final class SecurityHeaders {
    private static final String POLICY =
            "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'";

    /**
     * The headers for visitors' pages. The policy has no {@code form-action}, since browsers would also apply that to
     * the redirect to the target after a correct password.
     */
    static final Map<String, String> FOR_VISITORS = with(POLICY, "no-referrer");

    /**
     * The headers for the application's pages. With {@code no-referrer}, browsers would post forms with
     * {@code Origin: null}, which Micronaut refuses on localhost.
     */
    static final Map<String, String> FOR_APP =
            with(POLICY + "; script-src 'self'; connect-src 'self'; form-action 'self'", "same-origin");

    private SecurityHeaders() {}

    private static Map<String, String> with(String policy, String referrer) {
        return Map.of(
                "Content-Type", "text/html; charset=utf-8",
                "Content-Security-Policy", policy,
                "X-Content-Type-Options", "nosniff",
                "Referrer-Policy", referrer,
                "Cache-Control", "no-cache, no-store, max-age=0, must-revalidate");
    }
}
