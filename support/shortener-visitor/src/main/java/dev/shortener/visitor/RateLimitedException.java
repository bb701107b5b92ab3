package dev.shortener.visitor;

/** The client has to wait. Answer with 429 and {@code Retry-After}; the message can be shown to the client. */
public final class RateLimitedException extends RuntimeException {
    private final long retryAfterSeconds;

    /** Builds the message from a sentence that names the exceeded limit, followed by the time to wait. */
    RateLimitedException(String what, long retryAfterSeconds) {
        super(what + " Try again in " + retryAfterSeconds + " s.", null, false, false);
        this.retryAfterSeconds = retryAfterSeconds;
    }

    /** The whole seconds until the next try can succeed, at least 1. */
    public long retryAfterSeconds() {
        return retryAfterSeconds;
    }
}
