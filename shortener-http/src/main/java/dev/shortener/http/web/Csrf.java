package dev.shortener.http.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Tells a form of ours from another site's, on any instance and with no shared state. The browser's own word on where a
 * form came from decides. Where it gives none, the form must repeat a random cookie that only our pages know.
 */
final class Csrf {
    /** What a posted form is taken for. */
    enum Verdict {
        OURS,
        /** Probably ours, but the browser has lost or replaced its cookie. */
        EXPIRED,
        FOREIGN
    }

    private static final String COOKIE = "csrf";
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{32}");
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
        return FORM.matcher(text).matches();
    }

    /**
     * Tabs that a new browser opens at once each set the cookie, and only the last keeps it. So the token need not match
     * where the browser vouches for the form. A cookie must still come back, since what a form does is kept in cookies.
     */
    static Verdict judge(PageRequest page) {
        HttpHeaders headers = page.request().getHeaders();
        // Browsers leave this header out over plain http.
        String site = headers.get("Sec-Fetch-Site");
        if ("cross-site".equals(site) || "same-site".equals(site)) {
            return Verdict.FOREIGN;
        }
        String origin = headers.get(HttpHeaders.ORIGIN);
        boolean vouched = "same-origin".equals(site)
                || page.urls().absolute("").equalsIgnoreCase(origin)
                || (!page.urls().isSecure() && ("http://" + headers.get(HttpHeaders.HOST)).equalsIgnoreCase(origin));
        boolean repeats = MessageDigest.isEqual(
                page.frame().csrf().getBytes(UTF_8), page.form().get("csrf").getBytes(UTF_8));
        if (repeats || (vouched && page.cookies().wasSent(COOKIE))) {
            return Verdict.OURS;
        }
        return vouched || origin == null ? Verdict.EXPIRED : Verdict.FOREIGN;
    }
}
