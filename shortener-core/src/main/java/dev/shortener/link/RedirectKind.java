package dev.shortener.link;

import java.util.Optional;
import java.util.stream.Stream;

/** What a redirect tells a client: whether it is for good, and whether to keep the request's method. */
public enum RedirectKind {
    PERMANENT(301),
    TEMPORARY(302),
    TEMPORARY_SAME_METHOD(307),
    PERMANENT_SAME_METHOD(308);

    /** The statuses as a phrase, for a message that refuses another. */
    public static final String STATUSES = "301, 302, 307 or 308";

    private final int status;

    RedirectKind(int status) {
        this.status = status;
    }

    /** The kind whose status is exactly this text, such as {@code "301"}. */
    public static Optional<RedirectKind> ofStatus(String status) {
        return Stream.of(values())
                .filter(kind -> Integer.toString(kind.status).equals(status))
                .findFirst();
    }

    /** The HTTP status, which is also how settings, sheets and the API name a kind. */
    public int status() {
        return status;
    }
}
