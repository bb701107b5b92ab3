package dev.shortener.visitor;

import dev.shortener.link.RedirectKind;
import java.util.Optional;
import java.util.stream.Stream;

/** The HTTP status of each kind of redirect. */
public final class RedirectStatus {
    /** The statuses as a phrase, for a message that refuses another. */
    public static final String CHOICES = "301, 302, 307 or 308";

    private RedirectStatus() {}

    public static int of(RedirectKind kind) {
        return switch (kind) {
            case PERMANENT -> 301;
            case TEMPORARY -> 302;
            case TEMPORARY_SAME_METHOD -> 307;
            case PERMANENT_SAME_METHOD -> 308;
        };
    }

    /** The kind whose status is exactly this text, such as {@code "301"}. */
    public static Optional<RedirectKind> parse(String status) {
        return Stream.of(RedirectKind.values())
                .filter(kind -> Integer.toString(of(kind)).equals(status))
                .findFirst();
    }
}
