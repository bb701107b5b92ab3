package dev.shortener.http.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.shortener.Problem;
import dev.shortener.visitor.HttpProblem;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.timeout.ReadTimeoutException;
import java.nio.channels.ClosedChannelException;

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
    public static ProblemReply of(Problem problem, String detail) {
        return of(HttpProblem.of(problem, detail));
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
        return new ProblemReply(status, HttpResponseStatus.valueOf(status).reasonPhrase(), detail, code, 0);
    }

    public static ProblemReply unavailable(String detail) {
        return of(HttpProblem.unavailable(detail));
    }

    /** As {@link HttpProblem#of(Throwable)}, which knows nothing of a connection that fails while its body is read. */
    public static ProblemReply of(Throwable failure) {
        if (HttpProblem.find(failure).isEmpty()) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof ReadTimeoutException) {
                    return of(408, "The body came too slowly. Each 64 KiB of it has 30 seconds.");
                } else if (cause instanceof ClosedChannelException) {
                    return of(400, "The connection was closed before the request was done.");
                }
            }
        }
        return of(HttpProblem.of(failure));
    }

    public HttpProblem toHttp() {
        return new HttpProblem(status, title, detail, code, retryAfterSeconds);
    }

    private static ProblemReply of(HttpProblem problem) {
        return new ProblemReply(
                problem.status(), problem.title(), problem.detail(), problem.code(), problem.retryAfterSeconds());
    }
}
