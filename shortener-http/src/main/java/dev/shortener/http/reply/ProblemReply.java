package dev.shortener.http.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import dev.shortener.visitor.RateLimitedException;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.timeout.ReadTimeoutException;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An error, as clients get it.
 *
 * @param detail Says what to change.
 * @param code Stable, for programs to match on.
 * @param retryAfterSeconds 0 where waiting does not help.
 */
public record ProblemReply(
        int status,
        String title,
        String detail,
        String code,
        @JsonIgnore long retryAfterSeconds) {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemReply.class);
    private static final int OUTAGE_RETRY_SECONDS = 2;

    public static ProblemReply of(Problem problem, String detail) {
        return of(statusOf(problem), problem.code(), detail, 0);
    }

    /** A refusal by HTTP's own rules, which the core has no {@link Problem} for. */
    public static ProblemReply of(int status, String detail) {
        String code = switch (status) {
            case 401 -> Problem.UNAUTHORIZED.code();
            case 403 -> Problem.FORBIDDEN.code();
            case 404 -> Problem.NOT_FOUND.code();
            case 405 -> "method-not-allowed";
            case 413, 414, 431 -> Problem.TOO_LARGE.code();
            default -> status < 500 ? Problem.INVALID_REQUEST.code() : "internal-error";
        };
        return of(status, code, detail, 0);
    }

    public static ProblemReply unavailable(String detail) {
        return of(503, "store-unavailable", detail, OUTAGE_RETRY_SECONDS);
    }

    /**
     * The reply for the first known exception in the chain of causes. Any other failure is a bug: it is logged, and
     * becomes a 500.
     */
    public static ProblemReply of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ShortenerException refusal) {
                return of(refusal.problem(), refusal.getMessage());
            } else if (cause instanceof RateLimitedException limit) {
                return of(
                        429,
                        Problem.RATE_LIMITED.code(),
                        String.valueOf(limit.getMessage()),
                        limit.retryAfterSeconds());
            } else if (cause instanceof StoreUnavailableException) {
                // The exception's message is not passed on, since it names the store's address.
                return unavailable("The store cannot be reached or is overloaded. Try again shortly.");
            } else if (cause instanceof RejectedExecutionException || cause instanceof OutOfMemoryError) {
                return unavailable("The service has no room for this request now. Try again shortly.");
            } else if (cause instanceof ReadTimeoutException) {
                return of(408, "The body came too slowly. Each 64 KiB of it has 30 seconds.");
            } else if (cause instanceof ClosedChannelException) {
                return of(400, "The connection was closed before the request was done.");
            }
        }
        LOG.error("A request failed unexpectedly.", failure);
        return of(500, "The service failed. Its log has the cause.");
    }

    private static ProblemReply of(int status, String code, String detail, long retryAfterSeconds) {
        return new ProblemReply(
                status, HttpResponseStatus.valueOf(status).reasonPhrase(), detail, code, retryAfterSeconds);
    }

    private static int statusOf(Problem problem) {
        return switch (problem) {
            case INVALID_REQUEST, INVALID_URL, OWN_URL, BLOCKED_URL, INVALID_EXPIRY, INVALID_CODE, UNKNOWN_DOMAIN ->
                400;
            case UNAUTHORIZED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND, UNKNOWN_TOKEN, ALREADY_EXPIRED -> 404;
            case CODE_TAKEN, IDEMPOTENCY_CONFLICT, DOMAIN_IN_USE -> 409;
            case TOO_LARGE -> 413;
            case RATE_LIMITED -> 429;
        };
    }
}
