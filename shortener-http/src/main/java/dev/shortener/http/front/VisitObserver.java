package dev.shortener.http.front;

import dev.shortener.visitor.VisitReply;

/**
 * Every bean of this type is told how each request for a code was answered. It is called on an event loop, so it must
 * not block.
 */
public interface VisitObserver {
    /** Receives one visit's outcome, and the time from the request's last byte until the reply was ready. */
    void answered(VisitReply.Outcome outcome, long nanos);
}
