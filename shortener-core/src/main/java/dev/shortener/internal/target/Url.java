package dev.shortener.internal.target;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An absolute URL as a browser reads it. Where a browser would repair the text, or another client would find a different
 * host in it, parsing refuses.
 *
 * @param scheme in lower case
 * @param authority null in a URL such as {@code mailto:a@example.com}
 */
record Url(String text, String scheme, @Nullable Authority authority) {
    /** The schemes for which browsers know a port and read the host as a domain. */
    private static final Map<String, Integer> DEFAULT_PORTS =
            Map.of("http", 80, "https", 443, "ftp", 21, "ws", 80, "wss", 443);

    private static final int NO_PORT = -1;

    /** The host and port, with where the host's spelling starts and ends in the text and where the path starts. */
    record Authority(Host host, int port, int hostStart, int hostEnd, int end) {}

    /** Throws {@link ShortenerException}, with a cause that quotes nothing which could be a password. */
    static Url parse(String text) {
        String scheme = schemeOf(text);
        if (scheme.isEmpty()) {
            throw invalid("The URL must start with a scheme, such as https://.");
        }
        int start = scheme.length() + "://".length();
        boolean slashes = text.startsWith("://", scheme.length());
        int end = slashes ? indexOfAny(text, "/?#", start) : start;
        if (end > start) {
            return new Url(text, scheme, authority(text, start, end, scheme));
        }
        if (DEFAULT_PORTS.containsKey(scheme)) {
            throw invalid("The URL needs exactly two slashes and then a host, as in " + scheme + "://example.com.");
        }
        if (text.length() == scheme.length() + 1) {
            throw invalid("The URL has nothing after its scheme.");
        }
        return new Url(text, scheme, null);
    }

    /** As {@link #parse}, and empty for what that refuses. */
    static Optional<Url> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (ShortenerException e) {
            return Optional.empty();
        }
    }

    /** The scheme that the text starts with, in lower case, or "". */
    static String schemeOf(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == ':') {
                return text.substring(0, i).toLowerCase(Locale.ROOT);
            }
            boolean letter = c < 0x80 && Character.isLetter(c);
            if (!letter && (i == 0 || "0123456789+-.".indexOf(c) < 0)) {
                break;
            }
        }
        return "";
    }

    /** Where the first of these characters is, or the text's length. */
    static int indexOfAny(String text, String characters, int from) {
        int i = from;
        while (i < text.length() && characters.indexOf(text.charAt(i)) < 0) {
            i++;
        }
        return i;
    }

    static ShortenerException invalid(String detail) {
        return new ShortenerException(Problem.INVALID_URL, detail);
    }

    boolean isWeb() {
        return scheme.equals("http") || scheme.equals("https");
    }

    /** Whether a browser reads the host as a domain. In other schemes it only percent-encodes it. */
    boolean hasDomain() {
        return DEFAULT_PORTS.containsKey(scheme);
    }

    /** Whether both are web URLs with one host and one port. The default ports of http and https count as one. */
    boolean isOnServerOf(Url other) {
        Authority theirs = other.authority;
        return authority != null
                && theirs != null
                && isWeb()
                && other.isWeb()
                && authority.host().isSameAs(theirs.host())
                && (authority.port() == theirs.port() || (hasDefaultPort() && other.hasDefaultPort()));
    }

    private boolean hasDefaultPort() {
        return authority != null && authority.port() == DEFAULT_PORTS.getOrDefault(scheme, NO_PORT);
    }

    /** The path that a server ends up with: dot segments resolved, escapes decoded, slashes merged, one at the end. */
    String resolvedPath() {
        int start = authority == null ? scheme.length() + 1 : authority.end();
        Deque<String> segments = new ArrayDeque<>();
        for (String spelling :
                text.substring(start, indexOfAny(text, "?#", start)).split("[/\\\\]", -1)) {
            String segment = PercentEncoding.decode(spelling);
            if (segment.equals("..")) {
                segments.pollLast();
            } else if (!segment.equals(".")) {
                segments.addLast(segment);
            }
        }
        return ("/" + String.join("/", segments) + "/").replaceAll("/{2,}", "/");
    }

    private static Authority authority(String text, int start, int end, String scheme) {
        if (text.lastIndexOf('\\', end - 1) >= 0) {
            throw invalid("The URL has a backslash next to its host, which clients read in different ways.");
        }
        int hostStart = Math.max(start, text.lastIndexOf('@', end - 1) + 1);
        int colon = text.lastIndexOf(':', end - 1);
        int hostEnd = colon >= hostStart && colon > text.lastIndexOf(']', end - 1) ? colon : end;
        String spelling = text.substring(hostStart, hostEnd);
        Host host = DEFAULT_PORTS.containsKey(scheme) ? Host.parse(spelling) : Host.parseOpaque(spelling);
        int defaultPort = DEFAULT_PORTS.getOrDefault(scheme, NO_PORT);
        int port = hostEnd + 1 >= end ? defaultPort : port(text.substring(hostEnd + 1, end));
        return new Authority(host, port, hostStart, hostEnd, end);
    }

    private static int port(String digits) {
        int port = 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            port = port * 10 + (digit - '0');
            if (digit < '0' || digit > '9' || port > 65_535) {
                throw invalid("The URL's port must be a number up to 65535.");
            }
        }
        return port;
    }
}
