package dev.shortener.internal.target;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.visit.Visit;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a visitor's path has after a forwarding link's code. It goes into the link's URL as text: it can never change the
 * host, start a query or climb above the URL's own path.
 */
public final class ForwardedPath {
    /** For a visit to the code alone. */
    public static final ForwardedPath NONE = new ForwardedPath("");

    private static final String PLACEHOLDER = "{path}";

    /** Sought in the decoded text and with either slash, as some servers read a path. Tomcat drops {@code ;} and the rest. */
    private static final Pattern DOT_SEGMENT = Pattern.compile("(?<=[/\\\\])\\.\\.?(?=[/\\\\;]|$)");

    /** ASCII that a path can hold as it is. The visitor's own escapes stay. */
    private final String escaped;

    private ForwardedPath(String escaped) {
        this.escaped = escaped;
    }

    /** A visit's whole path, from which {@link #head} and {@link #tail} take their parts. */
    public static ForwardedPath of(Visit visit) {
        return new ForwardedPath(visit.rawPath()
                .map(raw -> PercentEncoding.encode(raw.getBytes(ISO_8859_1), c -> c == '%' || isPathCharacter(c)))
                .orElseGet(() -> PercentEncoding.encode(visit.code().getBytes(UTF_8), ForwardedPath::isPathCharacter)));
    }

    /**
     * Refuses a URL in which a forwarded path has no safe place.
     *
     * @param url one that {@link TargetPolicy} has accepted
     */
    public static void requirePlaceIn(String url) {
        Url.Authority authority = Url.parse(url).authority();
        int placeholder = url.indexOf(PLACEHOLDER);
        if (authority == null && placeholder < 0) {
            throw Url.invalid(
                    "This URL has no path to add to. Write " + PLACEHOLDER + " where the forwarded part goes.");
        }
        if (authority != null && placeholder >= 0 && placeholder < authority.end()) {
            throw Url.invalid(PLACEHOLDER + " must come after the URL's host, or a visitor could choose the host.");
        }
    }

    /** The decoded text before the slash with this number, counted from 1; empty if there are fewer slashes. */
    public Optional<String> head(int segments) {
        int end = slash(segments);
        return end < 0 ? Optional.empty() : Optional.of(PercentEncoding.decode(escaped.substring(0, end)));
    }

    /** What follows the {@link #head}. */
    public ForwardedPath tail(int segments) {
        return new ForwardedPath(escaped.substring(slash(segments) + 1));
    }

    /**
     * The location with this text for each {@code {path}}, or else at the end of its path.
     *
     * @return empty if the text would add a dot segment to the path, or make the URL too long
     */
    public Optional<String> into(String location) {
        int pathEnd = Url.indexOfAny(location, "?#", 0);
        int queryEnd = Url.indexOfAny(location, "#", pathEnd);
        int at = location.indexOf(PLACEHOLDER);
        // In a URL with no host, such as app:{path}, two slashes would start one.
        boolean hasHost = location.startsWith("://", location.indexOf(':'));
        StringBuilder result = new StringBuilder();
        int from = 0;
        if (at < 0 && !escaped.isEmpty()) {
            from = pathEnd;
            result.append(location, 0, from)
                    .append(location.charAt(from - 1) == '/' ? "" : "/")
                    .append(escaped);
        }
        for (; at >= 0 && result.length() <= TargetPolicy.MAX_BYTES; at = location.indexOf(PLACEHOLDER, from)) {
            boolean keepsSlashes = hasHost && (at < pathEnd || at > queryEnd);
            result.append(location, from, at).append(keepsSlashes ? escaped : asOneValue());
            from = at + PLACEHOLDER.length();
        }
        return Optional.of(result.append(location, from, location.length()).toString())
                .filter(url -> url.length() <= TargetPolicy.MAX_BYTES && dotSegments(url) <= dotSegments(location));
    }

    /** Counted in the whole path, since the text can also complete one with what stands beside the placeholder. */
    private static long dotSegments(String url) {
        String path = url.substring(0, Url.indexOfAny(url, "?#", 0));
        return DOT_SEGMENT.matcher(PercentEncoding.decode(path)).results().count();
    }

    private String asOneValue() {
        return PercentEncoding.encode(PercentEncoding.bytes(escaped), PercentEncoding::isUnreserved);
    }

    private int slash(int number) {
        int at = escaped.indexOf('/');
        for (int seen = 1; seen < number && at >= 0; seen++) {
            at = escaped.indexOf('/', at + 1);
        }
        return at;
    }

    private static boolean isPathCharacter(int c) {
        return PercentEncoding.isUnreserved(c) || "/!$&'()*+,;=:@".indexOf(c) >= 0;
    }
}
