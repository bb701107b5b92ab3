package dev.shortener.http.front;

/**
 * Every bean of this type is told how each request for a code was answered. It is called on an event loop, so it must
 * not block.
 */
public interface VisitObserver {
    /** How a visit ended. */
    enum Outcome {
        REDIRECTED,
        NOT_FOUND,
        PASSWORD_REQUIRED,
        WITHHELD,
        /** Throttled, or the store was unavailable. */
        FAILED
    }

    /** Receives one visit's outcome, and the time from the request's last byte until the reply was ready. */
    void answered(Outcome outcome, long nanos);
}
