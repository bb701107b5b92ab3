package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Notices a URL that was pasted into a field that held one, or the start of one, already. The result is often a valid
 * URL, which the API takes, so only the pages refuse it. A URL in another's path or query is no mistake.
 */
final class DoubledUrl {
    private static final Pattern SCHEME_TWICE = Pattern.compile("(?i)https?://\\s*+https?(?::/|//)");
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?i)https?://[^/?#:@\\s]+?(?::\\d++)?https?://");

    private DoubledUrl() {}

    /** Gives the text back, or throws {@link ShortenerException}. */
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
        return Optional.empty();
    }

    private static boolean isTwice(String url) {
        String half = url.substring(0, url.length() / 2).strip();
        return (half.startsWith("http://") || half.startsWith("https://"))
                && half.equals(url.substring(url.length() / 2).strip());
    }
}
