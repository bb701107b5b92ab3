package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * CSRF protection that works on any instance, with no shared state. The headers {@code Sec-Fetch-Site} and
 * {@code Origin} are checked first. Where they do not settle the matter, the form must repeat a random token from a
 * cookie (the double-submit pattern).
 */
final class Csrf {
    /** Where a posted form is judged to come from. */
    enum Verdict {
        OURS,
        /** Probably ours, but the browser has lost or replaced its cookie. */
        EXPIRED,
        FOREIGN
    }

    private static final String COOKIE = "csrf";
    private static final Pattern TOKEN_FORMAT = Pattern.compile("[0-9a-f]{32}");
    private static final SecureRandom RANDOM = new SecureRandom();

    private Csrf() {}

    /** The browser's token, which is made now if it has none. */
    static String token(Cookies cookies) {
        return cookies.get(COOKIE).filter(Csrf::isToken).orElseGet(() -> {
            String token = random();
            cookies.set(COOKIE, token);
            return token;
        });
    }

    /** 128 random bits, in hex. */
    static String random() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    static boolean isToken(String text) {
        return TOKEN_FORMAT.matcher(text).matches();
    }

    /**
     * Judges a posted form. The token need not match if the headers show the same origin, because tabs that a new
     * browser opens at once each set the cookie and only the last value survives. Some CSRF cookie must still be sent,
     * as proof that the browser accepts the cookies in which sessions and links' tokens are kept.
     */
    static Verdict judge(PageRequest page) {
        HttpHeaders headers = page.request().getHeaders();
        // Browsers leave this header out over plain http.
        String site = headers.get("Sec-Fetch-Site");
        if ("cross-site".equals(site) || "same-site".equals(site)) {
            return Verdict.FOREIGN;
        }
        String origin = headers.get(HttpHeaders.ORIGIN);
        boolean sameOrigin = "same-origin".equals(site)
                || page.urls().absolute("").equalsIgnoreCase(origin)
                || (!page.urls().isSecure() && ("http://" + headers.get(HttpHeaders.HOST)).equalsIgnoreCase(origin));
        boolean tokenMatches = MessageDigest.isEqual(
                page.frame().csrf().getBytes(UTF_8), page.form().get("csrf").getBytes(UTF_8));
        if (tokenMatches || (sameOrigin && page.cookies().wasSent(COOKIE))) {
            return Verdict.OURS;
        }
        return sameOrigin || origin == null ? Verdict.EXPIRED : Verdict.FOREIGN;
    }
}
