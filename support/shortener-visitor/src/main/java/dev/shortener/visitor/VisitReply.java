package dev.shortener.visitor;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole reply from a {@link VisitEndpoint}, to be sent as it is. Immutable. */
public final class VisitReply {
    /** How a request for a code ended, for metrics. Later releases may add constants. */
    public enum Outcome {
        REDIRECTED,
        /** Also where the visitor was sent to a fallback. */
        NOT_FOUND,
        PASSWORD_REQUIRED,
        /** The neutral page, a preview or a refused prefetch. */
        WITHHELD,
        /** Malformed or throttled, or the store was unavailable. */
        FAILED
    }

    static final byte[] NO_BODY = {};

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;
    private final @Nullable Outcome outcome;
    private final boolean unknownCode;

    VisitReply(int status, Map<String, String> headers, byte[] body, @Nullable Outcome outcome) {
        this(status, Map.copyOf(headers), body, outcome, false);
    }

    private VisitReply(
            int status, Map<String, String> headers, byte[] body, @Nullable Outcome outcome, boolean unknownCode) {
        this.status = status;
        this.headers = headers;
        this.body = body;
        this.outcome = outcome;
        this.unknownCode = unknownCode;
    }

    public int status() {
        return status;
    }

    /** All but {@code Content-Length} and {@code Date}. Send a location as it is: {@code java.net.URI} refuses some. */
    public Map<String, String> headers() {
        return headers;
    }

    /** Empty for a redirect. It is given for a HEAD too, whose reply has its length but not its bytes. */
    public byte[] body() {
        return body.length == 0 ? body : body.clone();
    }

    /** Empty where no link was looked for: at the root, for the pages' style sheet, or with a wrong method. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Whether no link answers at this path, so that an application may send something of its own instead. */
    public boolean isUnknownCode() {
        return unknownCode;
    }

    VisitReply forUnknownCode() {
        return new VisitReply(status, headers, body, outcome, true);
    }

    VisitReply withoutOutcome() {
        return new VisitReply(status, headers, body, null, unknownCode);
    }
}
