package dev.shortener.http.web;

import java.util.Map;

/** What is sent with every page: no inline script or style, nothing from elsewhere, no framing and no caching. */
final class SecurityHeaders {
    /** With {@code no-referrer}, browsers would post forms with {@code Origin: null}, which Micronaut refuses on localhost. */
    static final Map<String, String> FOR_APP = Map.of(
            "Content-Type", "text/html; charset=utf-8",
            "Content-Security-Policy",
                    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'"
                            + "; script-src 'self'; connect-src 'self'; form-action 'self'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "no-cache, no-store, max-age=0, must-revalidate");

    private SecurityHeaders() {}
}
