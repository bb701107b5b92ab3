package dev.shortener.visitor;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.StoreUnavailableException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;

/**
 * A refusal or a failure, as a client over HTTP is told of it.
 *
 * @param title the status in words
 * @param detail says what to change, and is safe to show to anyone
 * @param code stable, for programs to match on
 * @param retryAfterSeconds 0 where waiting does not help
 */
public record HttpProblem(int status, String title, String detail, String code, long retryAfterSeconds) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int OUTAGE_RETRY_SECONDS = 2;

    /** One of the core's refusals. */
    public static HttpProblem of(Problem problem, String detail) {
        String code = problem.code();
        return switch (problem) {
            case INVALID_REQUEST, INVALID_URL, OWN_URL, BLOCKED_URL, INVALID_EXPIRY, INVALID_CODE, UNKNOWN_DOMAIN ->
                new HttpProblem(400, "Bad Request", detail, code, 0);
            case UNAUTHORIZED -> new HttpProblem(401, "Unauthorized", detail, code, 0);
            case FORBIDDEN -> new HttpProblem(403, "Forbidden", detail, code, 0);
            case NOT_FOUND, UNKNOWN_TOKEN, ALREADY_EXPIRED -> new HttpProblem(404, "Not Found", detail, code, 0);
            case CODE_TAKEN, IDEMPOTENCY_CONFLICT, DOMAIN_IN_USE -> new HttpProblem(409, "Conflict", detail, code, 0);
            case TOO_LARGE -> new HttpProblem(413, "Request Entity Too Large", detail, code, 0);
            case RATE_LIMITED -> new HttpProblem(429, "Too Many Requests", detail, code, 0);
        };
    }

    /** A 503, which may pass in a few seconds. */
    public static HttpProblem unavailable(String detail) {
        return new HttpProblem(503, "Service Unavailable", detail, "store-unavailable", OUTAGE_RETRY_SECONDS);
    }

    /** The problem for the first known exception in the chain of causes. Empty if the failure is none that was foreseen. */
    public static Optional<HttpProblem> find(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ShortenerException refusal) {
                return Optional.of(of(refusal.problem(), refusal.getMessage()));
            } else if (cause instanceof RateLimitedException limit) {
                return Optional.of(of(Problem.RATE_LIMITED, String.valueOf(limit.getMessage()))
                        .retryingAfter(limit.retryAfterSeconds()));
            } else if (cause instanceof StoreUnavailableException) {
                // The exception's message is not passed on, since it names the store's address.
                return Optional.of(unavailable("The store cannot be reached or is overloaded. Try again shortly."));
            } else if (cause instanceof RejectedExecutionException || cause instanceof OutOfMemoryError) {
                return Optional.of(unavailable("The service has no room for this request now. Try again shortly."));
            }
        }
        return Optional.empty();
    }

    /** As {@link #find}. Any other failure is a bug: it goes to {@link System.Logger}, and becomes a 500. */
    public static HttpProblem of(Throwable failure) {
        return find(failure).orElseGet(() -> {
            System.getLogger(HttpProblem.class.getName())
                    .log(System.Logger.Level.ERROR, "A request failed unexpectedly.", failure);
            return new HttpProblem(
                    500, "Internal Server Error", "The service failed. Its log has the cause.", "internal-error", 0);
        });
    }

    /** The headers to send with it as JSON. */
    public Map<String, String> headers() {
        return headersAfter(Map.of("Content-Type", "application/problem+json", "Cache-Control", "no-store"));
    }

    /** The headers that describe a body, and those that the status calls for. */
    Map<String, String> headersAfter(Map<String, String> ofBody) {
        Map<String, String> headers = new HashMap<>(ofBody);
        if (retryAfterSeconds > 0) {
            headers.put("Retry-After", Long.toString(retryAfterSeconds));
        }
        if (status == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        return headers;
    }

    byte[] toJson() {
        var bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.writeStartObject();
            json.writeNumberField("status", status);
            json.writeStringField("title", title);
            json.writeStringField("detail", detail);
            json.writeStringField("code", code);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private HttpProblem retryingAfter(long seconds) {
        return new HttpProblem(status, title, detail, code, seconds);
    }
}
