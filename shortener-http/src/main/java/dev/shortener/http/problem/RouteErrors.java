package dev.shortener.http.problem;

import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.NettyRequests;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.shlink.ShlinkApi;
import dev.shortener.http.shlink.ShlinkProblem;
import io.micronaut.context.annotation.Primary;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.server.exceptions.ExceptionHandler;
import io.micronaut.http.server.exceptions.response.ErrorContext;
import io.micronaut.http.server.exceptions.response.ErrorResponseProcessor;
import io.netty.handler.codec.DecoderException;
import jakarta.inject.Singleton;

/** Answers what routes throw, and what Micronaut refuses by itself. */
@Singleton
@Primary
final class RouteErrors implements ExceptionHandler<Exception, HttpResponse<?>>, ErrorResponseProcessor<byte[]> {
    private final ProblemWriter writer;

    private final ShlinkApi shlink;

    RouteErrors(ProblemWriter writer, ServiceSettings settings) {
        this.shlink = new ShlinkApi(settings);
        this.writer = writer;
    }

    @Override
    @SuppressWarnings("rawtypes") // As the interface declares it.
    public HttpResponse<?> handle(HttpRequest request, Exception failure) {
        if (shlink.answers(request.getPath()) && !(failure instanceof DecoderException)) {
            return fill(HttpResponse.ok(), writer.write(ShlinkProblem.of(failure, request), request.getPath()));
        }
        ProblemReply problem = failure instanceof DecoderException
                ? ProblemReply.of(400, "The form in the body is malformed.")
                : ProblemReply.of(failure);
        return fill(HttpResponse.ok(), request, problem);
    }

    @Override
    public MutableHttpResponse<byte[]> processResponse(ErrorContext context, MutableHttpResponse<?> response) {
        // Micronaut's own messages quote the request, which may hold a token.
        String detail = switch (response.code()) {
            case 404 -> "Nothing is at this path.";
            case 405 -> "This path does not take this method. The Allow header lists those that it does.";
            case 413 -> "The request is too large.";
            case 415 -> "This path does not take a body of this Content-Type.";
            default ->
                response.code() < 500
                        ? "The request lacks a value or has a malformed one."
                        : "The service failed. Its log has the cause.";
        };
        return fill(response, context.getRequest(), ProblemReply.of(response.code(), detail));
    }

    private MutableHttpResponse<byte[]> fill(
            MutableHttpResponse<?> response, HttpRequest<?> request, ProblemReply problem) {
        return fill(
                response,
                shlink.answers(request.getPath())
                        ? writer.write(ShlinkProblem.of(problem), request.getPath())
                        : writer.write(problem, NettyRequests.headersOf(request)));
    }

    private static MutableHttpResponse<byte[]> fill(MutableHttpResponse<?> response, ProblemWriter.Written written) {
        written.headers().forEach(response.getHeaders()::set);
        return response.status(written.status()).body(written.body().array());
    }
}
