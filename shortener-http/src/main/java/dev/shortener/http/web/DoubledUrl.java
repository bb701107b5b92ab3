package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Detects a URL that was pasted into a field that already held a URL, or the start of one. The result is often a valid
 * URL, which the API accepts, so only the pages refuse it. A URL inside another URL's path or query is allowed.
 */
final class DoubledUrl {
    private static final Pattern SCHEME_TWICE = Pattern.compile("(?i)https?://\\s*+https?(?::/|//)");
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?i)https?://[^/?#:@\\s]+?(?::\\d++)?https?://");
    private static final Pattern SIDE_BY_SIDE = Pattern.compile("(?i)(?:https?://|[\\w-]++\\.)\\S++\\s++https?://");

    private DoubledUrl() {}

    /** Returns the text unchanged, or throws {@link ShortenerException} if it looks like two URLs. */
    static String requireSingle(String typed) {
        mistakeIn(typed).ifPresent(mistake -> {
            throw new ShortenerException(Problem.INVALID_URL, mistake);
        });
        return typed;
    }

    /** Names the likely mistake; empty if there is none. */
    static Optional<String> mistakeIn(String typed) {
        String url = typed.strip();
        if (SCHEME_TWICE.matcher(url).lookingAt()) {
            return Optional.of("The URL starts with http:// or https:// twice. Remove the first.");
        }
        if (isTwice(url)) {
            return Optional.of("The URL seems to have been pasted twice. Remove one copy.");
        }
        if (RUN_TOGETHER.matcher(url).lookingAt()) {
            return Optional.of("A second URL starts right after the first one's host. Keep only one of them.");
        }
        if (SIDE_BY_SIDE.matcher(url).lookingAt()) {
            return Optional.of("A second URL follows a space. Keep only one of them, or write the space as %20.");
        }
        return Optional.empty();
    }

    /** Whether the text is the same URL twice. The first copy may lack its scheme, as in a browser's address bar. */
    private static boolean isTwice(String url) {
        String rest = url.replaceAll("\\s", "").replaceFirst("^https?://", "");
        return Stream.of("http://", "https://").anyMatch(scheme -> {
            String copy = rest.substring(0, Math.max(0, rest.length() - scheme.length()) / 2);
            return rest.equals(copy + scheme + copy);
        });
    }
}
