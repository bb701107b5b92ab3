package dev.shortener;

import java.util.Locale;

/** Why a request was refused. Later releases may add constants. */
public enum Problem {
    INVALID_REQUEST,
    INVALID_URL,
    OWN_URL,
    BLOCKED_URL,
    INVALID_EXPIRY,
    INVALID_CODE,
    UNAUTHORIZED,
    FORBIDDEN,
    NOT_FOUND,
    UNKNOWN_TOKEN,
    ALREADY_EXPIRED,
    CODE_TAKEN,
    IDEMPOTENCY_CONFLICT,
    TOO_LARGE,
    RATE_LIMITED,
    UNKNOWN_DOMAIN,
    DOMAIN_IN_USE;

    /** The stable name that programs match on, such as {@code invalid-url}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
