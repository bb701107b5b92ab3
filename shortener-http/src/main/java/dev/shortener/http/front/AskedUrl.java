package dev.shortener.http.front;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.util.AsciiString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The URL in a visitor's address bar, as far as the request tells. The URL is used only to detect a redirect loop, so
 * forwarding headers are trusted from any peer: a forged header affects only its sender's visit.
 */
final class AskedUrl {
    private static final AsciiString FORWARDED_HOST = AsciiString.cached("x-forwarded-host");
    private static final List<String> FROM_A_PROXY =
            List.of("x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "forwarded", "via");

    private AskedUrl() {}

    /**
     * Returns the URL, or null if the request names no host. Ignore the URL's scheme, since a proxy may have terminated
     * TLS.
     */
    static @Nullable String of(HttpRequest request, String basePath) {
        String target = request.uri();
        if (!target.startsWith("/")) {
            return target;
        }
        HttpHeaders headers = request.headers();
        String hosts = headers.get(FORWARDED_HOST);
        String host = hosts == null ? headers.get(HttpHeaderNames.HOST) : hosts.split(",", 2)[0].strip();
        if (host == null) {
            return null;
        }
        // Restores a base path that a proxy has stripped. On the proxy's host, the path without that prefix belongs to
        // another site.
        boolean stripped = !basePath.isEmpty()
                && !target.startsWith(basePath + "/")
                && FROM_A_PROXY.stream().anyMatch(headers::contains);
        return "http://" + host + (stripped ? basePath : "") + target;
    }
}
