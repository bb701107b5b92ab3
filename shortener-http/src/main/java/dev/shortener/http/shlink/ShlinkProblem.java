package dev.shortener.http.shlink;

import dev.shortener.ShortenerException;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.NettyRequests;
import io.micronaut.http.HttpRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An error as Shlink's clients get it. The routes of this package throw it, and any other failure can be put in its words. */
public final class ShlinkProblem extends RuntimeException {
    private final ProblemReply reply;

    /** Null where Shlink has no type for it, so that only the status says what happened. */
    private final @Nullable ProblemType type;

    private final Map<String, Object> members = new LinkedHashMap<>();

    private ShlinkProblem(ProblemReply reply, @Nullable ProblemType type) {
        super(reply.detail(), null, false, false);
        this.reply = reply;
        this.type = type;
    }

    /** What a route or a filter has thrown for this request. */
    public static ShlinkProblem of(Throwable failure, HttpRequest<?> request) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ShlinkProblem problem) {
                return problem;
            }
        }
        ProblemReply reply = ProblemReply.of(failure);
        return reply.status() == 401 && NettyRequests.headersOf(request).key().isEmpty()
                ? of(ProblemType.MISSING_AUTHENTICATION, "This needs a key, in the header X-Api-Key.")
                        .with("expectedHeaders", List.of("X-Api-Key"))
                : of(reply);
    }

    /** One of the service's own errors. */
    public static ShlinkProblem of(ProblemReply reply) {
        return switch (reply.status()) {
            case 400 -> invalid(reply.detail());
            case 401 -> new ShlinkProblem(reply, ProblemType.INVALID_API_KEY);
            case 404 -> new ShlinkProblem(reply, ProblemType.NOT_FOUND);
            case 500 -> new ShlinkProblem(reply, ProblemType.INTERNAL_SERVER_ERROR);
            default -> new ShlinkProblem(reply, null);
        };
    }

    static ShlinkProblem of(ProblemType type, String detail) {
        return new ShlinkProblem(ProblemReply.of(type.status(), detail), type);
    }

    /** For what Shlink does and this service does not. The detail says what to use instead. */
    static ShlinkProblem unsupported(String detail) {
        return of(ProblemReply.of(501, detail));
    }

    /** Shlink's web client fails on such a problem without its list of fields, so there always is one. */
    static ShlinkProblem invalid(String detail, String... fields) {
        return of(ProblemType.INVALID_DATA, detail).with("invalidElements", List.of(fields));
    }

    /** Runs a step that uses one field or parameter, and names that one if the step refuses its value. */
    static <T extends @Nullable Object> T blaming(String field, Supplier<T> step) {
        try {
            return step.get();
        } catch (ShortenerException e) {
            throw ProblemReply.of(e).status() == 400 ? invalid(e.getMessage(), field) : e;
        }
    }

    /** Adds a member to the body, unless its value is null. */
    ShlinkProblem with(String name, @Nullable Object value) {
        members.compute(name, (same, old) -> value);
        return this;
    }

    /** What the status and the headers follow from. */
    public ProblemReply reply() {
        return reply;
    }

    /** The members of the JSON for a request to this path. */
    public Map<String, Object> bodyAt(String path) {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("title", type == null ? reply.title() : type.title());
        body.put("type", type == null ? "about:blank" : type.nameAt(path));
        body.put("status", reply.status());
        body.put("detail", reply.detail());
        body.putAll(members);
        return body;
    }
}
