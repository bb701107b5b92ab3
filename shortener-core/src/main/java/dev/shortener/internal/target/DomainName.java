package dev.shortener.internal.target;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.util.Optional;

/**
 * The one spelling of a domain's name: its host in lower-case ASCII, and its port unless that is 80 or 443. Those two
 * count as none, since a service behind a proxy cannot know which scheme a visitor used.
 */
public final class DomainName {
    private static final int MAX_SPELLING = 512;

    private DomainName() {}

    /** The name that a {@code Host} header or a person spelt so; empty unless it is a host with an optional port. */
    public static Optional<String> parse(String text) {
        if (isCanonical(text)) {
            return Optional.of(text);
        }
        if (text.length() > MAX_SPELLING || Url.indexOfAny(text, "/?#@", 0) < text.length()) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(Url.parse("http://" + text).authority()).map(DomainName::of);
        } catch (ShortenerException e) {
            return Optional.empty();
        }
    }

    public static String require(String text) {
        return parse(text)
                .orElseThrow(() -> new ShortenerException(
                        Problem.UNKNOWN_DOMAIN,
                        "A domain is named by its host, such as go.example.com, with no scheme or path."));
    }

    static String of(Url.Authority authority) {
        int port = authority.port();
        return authority.host().name() + (port == 80 || port == 443 ? "" : ":" + port);
    }

    /** Spares the usual name a full parse, which every code on a domain would otherwise cost. */
    private static boolean isCanonical(String text) {
        char previous = '.';
        boolean numeric = true;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean letter = c >= 'a' && c <= 'z';
            if (!(letter || (c >= '0' && c <= '9') || ((c == '.' || c == '-') && previous != c && previous != '.'))) {
                return false;
            }
            numeric = previous == '.' ? !letter : numeric;
            previous = c;
        }
        return !numeric && previous != '.' && text.length() <= Host.MAX_LENGTH;
    }
}
