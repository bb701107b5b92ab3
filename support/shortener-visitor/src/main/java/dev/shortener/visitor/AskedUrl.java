package dev.shortener.visitor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The URL in a visitor's address bar, as far as the request tells. The URL is used only to detect a redirect loop, so
 * forwarding headers are trusted from any peer: a forged header affects only its sender's visit.
 */
final class AskedUrl {

    private static final List<String> FROM_A_PROXY =
            List.of("x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "forwarded", "via");

    private AskedUrl() {}

    /**
     * Returns the URL, or null if the request names no host. Ignore the URL's scheme, since a proxy may have terminated
     * TLS.
     */
    static @Nullable String of(String target, RequestHeaders headers, String basePath) {
        if (!target.startsWith("/")) {
            return target;
        }
        String hosts = headers.first("x-forwarded-host");
        String host = hosts == null ? headers.first("host") : hosts.split(",", 2)[0].strip();
        if (host == null) {
            return null;
        }
        // Restores a base path that a proxy has stripped. On the proxy's host, the path without that prefix belongs to
        // another site.
        boolean stripped = !basePath.isEmpty()
                && !target.startsWith(basePath + "/")
                && FROM_A_PROXY.stream().anyMatch(name -> headers.first(name) != null);
        return "http://" + host + (stripped ? basePath : "") + target;
    }
}
