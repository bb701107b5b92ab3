package dev.shortener.http.front;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.admission.Body;
import dev.shortener.http.admission.BodyLimit;
import dev.shortener.http.admission.RoutedRequest;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.NettyHeaders;
import dev.shortener.visitor.RequestTarget;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request, from its head until its reply. This class collects the body and enforces its size limit. */
final class IncomingRequest {
    static final int MAX_LINE_KIB = 16;
    static final int MAX_HEADERS_KIB = 32;

    private static final Logger LOG = LoggerFactory.getLogger(IncomingRequest.class);

    /**
     * The memory charged for each byte of a form, since the reply may repeat the form's text several times,
     * HTML-escaped.
     */
    private static final int FORM_GROWTH = 16;

    private final HttpRequest head;
    private final RequestTarget target;
    private final boolean visit;
    private final long declared;
    private final boolean needsRights;
    private final Body body = new Body();
    private CompletableFuture<Body> arrival = new CompletableFuture<>();
    private BodyLimit limit;
    private boolean wanted;

    IncomingRequest(HttpRequest head, RequestTarget target, boolean visit) {
        this.head = head;
        this.target = target;
        this.visit = visit;
        this.declared = HttpUtil.getContentLength(head, 0L);
        this.limit = visit ? BodyLimit.USUAL : BodyLimit.of(head.method(), target.path());
        this.needsRights = limit.needsRights();
    }

    /** Why a request's line or headers could not be read. */
    static ProblemReply malformed(HttpRequest request) {
        Throwable cause = request.decoderResult().cause();
        if (cause instanceof TooLongHttpLineException) {
            return ProblemReply.of(414, "A request line has at most " + MAX_LINE_KIB + " KiB.");
        } else if (cause instanceof TooLongHttpHeaderException) {
            return ProblemReply.of(431, "A request's headers have at most " + MAX_HEADERS_KIB + " KiB.");
        } else if (cause instanceof ShortenerException) {
            return ProblemReply.of(cause);
        }
        return ProblemReply.of(
                400,
                cause == null
                        ? "A request's path starts with a slash."
                        : "The request line or a header is not valid HTTP/1.1.");
    }

    HttpRequest head() {
        return head;
    }

    RequestTarget target() {
        return target;
    }

    /** Whether it is for {@link VisitHandler}, and not for a route. */
    boolean isVisit() {
        return visit;
    }

    Body body() {
        return body;
    }

    BodyLimit limit() {
        return limit;
    }

    /**
     * Whether the route runs before the body is read, so that it can check the caller's rights before asking for the
     * body.
     */
    boolean needsRights() {
        return needsRights;
    }

    /** Whether the body is being accepted, which it is from the call to {@link #want} on. */
    boolean isWanted() {
        return wanted;
    }

    /** Completes once the body is whole, or is refused. */
    CompletableFuture<Body> arrival() {
        return arrival;
    }

    boolean isArriving() {
        return !arrival.isDone();
    }

    /**
     * Accepts the body from now on.
     *
     * @throws ShortenerException if the body is known to be too large
     */
    void want(BodyLimit atMost) {
        limit = atMost;
        requireWithinLimit(Math.max(declared, body.size()));
        wanted = true;
    }

    void arrived() {
        arrival.complete(body);
    }

    /**
     * Drops the body and fails {@link #arrival()}. That future is replaced if it is complete, as it is when the whole
     * body arrived before the route set a lower limit.
     */
    void refuse(RuntimeException refusal) {
        body.close();
        if (!arrival.completeExceptionally(refusal)) {
            arrival = CompletableFuture.failedFuture(refusal);
        }
    }

    /**
     * Adds a piece of the body.
     *
     * @throws RuntimeException the refusal, if the body is malformed, too large, or cannot be kept
     */
    void add(HttpContent piece) {
        if (piece.decoderResult().isFailure()) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "The body's chunks are not valid HTTP/1.1.");
        }
        requireWithinLimit(body.size() + piece.content().readableBytes());
        try {
            body.add(piece.content(), wanted ? declared : 0);
        } catch (IOException e) {
            LOG.warn(
                    "A large request was refused, as its body cannot be kept in java.io.tmpdir ({}): {}",
                    System.getProperty("java.io.tmpdir"),
                    e.toString());
            throw new RejectedExecutionException(e);
        }
    }

    /**
     * The heap that the body takes after this piece. After a form's last piece, this includes the page that may repeat
     * the form.
     */
    long memoryAfter(HttpContent piece) {
        long bytes = body.inMemory().capacity();
        return limit == BodyLimit.FORM && piece instanceof LastHttpContent ? bytes + body.size() * FORM_GROWTH : bytes;
    }

    /**
     * Builds the request for Micronaut. {@code Accept} is rewritten to say only whether the client wants a page, or
     * text from Shlink's API, so that content negotiation never refuses a request.
     */
    RoutedRequest toRouted(Function<BodyLimit, CompletableFuture<Body>> receiver) {
        HttpHeaders headers = head.headers();
        String accept = headers.get(HttpHeaderNames.ACCEPT, "");
        if (new NettyHeaders(headers).wantsPage()) {
            headers.set(HttpHeaderNames.ACCEPT, "text/html, */*");
        } else if (accept.startsWith("text/plain") && target.path().startsWith("/rest/")) {
            headers.set(HttpHeaderNames.ACCEPT, "text/plain, */*");
        } else {
            headers.remove(HttpHeaderNames.ACCEPT);
        }
        return new RoutedRequest(head, target.toUri(), needsRights ? Unpooled.EMPTY_BUFFER : body.inMemory(), receiver);
    }

    private void requireWithinLimit(long size) {
        if (size > limit.bytes()) {
            throw limit.exceeded();
        }
    }
}
