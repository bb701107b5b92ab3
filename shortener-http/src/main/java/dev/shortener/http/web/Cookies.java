package dev.shortener.http.web;

import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames.SameSite;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A browser's cookies as they will be after this reply, and the changes to send for that. All are HttpOnly, SameSite and
 * kept to the base path.
 */
final class Cookies {
    private final Map<String, String> values = new HashMap<>();
    private final Set<String> sent;
    private final List<String> changes = new ArrayList<>();
    private final String path;
    private final boolean secure;
    private final String prefix;

    Cookies(List<String> headers, Urls urls) {
        this.path = urls.basePath().replaceFirst("(?<=.)/$", "");
        this.secure = urls.isSecure();
        // The __Host- prefix stops other subdomains from setting the cookie, but browsers accept it only with Secure
        // and Path=/.
        this.prefix = secure && path.equals("/") ? "__Host-shortener_" : "shortener_";
        for (Cookie cookie : ServerCookieDecoder.STRICT.decodeAll(String.join("; ", headers))) {
            if (cookie.name().startsWith(prefix)) {
                values.putIfAbsent(cookie.name().substring(prefix.length()), cookie.value());
            }
        }
        this.sent = Set.copyOf(values.keySet());
    }

    /** Whether the request came with this cookie. */
    boolean wasSent(String name) {
        return sent.contains(name);
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** The values by name. */
    Map<String, String> all() {
        return Map.copyOf(values);
    }

    /** Sets a session cookie, which lasts until the browser is closed. */
    void set(String name, String value) {
        send(name, value, Cookie.UNDEFINED_MAX_AGE);
    }

    void set(String name, String value, Duration lifetime) {
        send(name, value, lifetime.toSeconds());
    }

    void remove(String name) {
        if (values.containsKey(name)) {
            send(name, "", 0);
        }
    }

    /** The values for {@code Set-Cookie}. */
    List<String> changes() {
        return changes;
    }

    private void send(String name, String value, long maxAge) {
        values.compute(name, (same, old) -> maxAge == 0 ? null : value);
        DefaultCookie cookie = new DefaultCookie(prefix + name, value);
        cookie.setPath(path);
        cookie.setHttpOnly(true);
        cookie.setSecure(secure);
        cookie.setSameSite(SameSite.Lax);
        cookie.setMaxAge(maxAge);
        changes.add(ServerCookieEncoder.STRICT.encode(cookie));
    }
}
