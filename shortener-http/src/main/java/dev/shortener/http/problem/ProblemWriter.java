package dev.shortener.http.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.shlink.ShlinkProblem;
import dev.shortener.visitor.HttpProblem;
import dev.shortener.visitor.RequestHeaders;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitReply;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;

/** Writes a problem for Netty's handlers and Micronaut's routes alike. */
@Singleton
public final class ProblemWriter {
    /** A whole reply. */
    public record Written(int status, Map<String, String> headers, ByteBuffer body) {}

    private final ObjectMapper json;
    private final VisitEndpoint endpoint;

    ProblemWriter(ObjectMapper json, VisitEndpoint endpoint) {
        this.json = json;
        this.endpoint = endpoint;
    }

    /** Writes a page for a browser, or else JSON. */
    public Written write(ProblemReply problem, RequestHeaders headers) {
        VisitReply reply = endpoint.refuse(problem.toHttp(), headers);
        return new Written(reply.status(), reply.headers(), ByteBuffer.wrap(reply.body()));
    }

    /** Writes the JSON that a client of Shlink's API expects. */
    public Written write(ShlinkProblem problem, String path) {
        HttpProblem plain = problem.reply().toHttp();
        try {
            return new Written(
                    plain.status(), plain.headers(), ByteBuffer.wrap(json.writeValueAsBytes(problem.bodyAt(path))));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
