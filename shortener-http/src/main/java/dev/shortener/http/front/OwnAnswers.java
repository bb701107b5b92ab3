package dev.shortener.http.front;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.http.front.VisitHandler.Answer;
import dev.shortener.http.shlink.ShlinkQrCode;
import dev.shortener.http.web.ServiceVisitorPages;
import dev.shortener.http.web.SessionCookie;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.RequestHeaders;
import dev.shortener.visitor.RequestTarget;
import dev.shortener.visitor.VisitReply.Outcome;
import dev.shortener.visitor.VisitRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * The answers to a request for a code that only the service has: the offer to make an unknown code, and Shlink's QR code.
 * They wait for the store, so they take their turn on the routes' threads.
 */
@Singleton
final class OwnAnswers {
    private static final CompletableFuture<Optional<Answer>> NONE = completedFuture(Optional.empty());

    private final Shortener shortener;
    private final SessionCookie sessions;
    private final ServiceVisitorPages pages;

    OwnAnswers(Shortener shortener, SessionCookie sessions, ServiceVisitorPages pages) {
        this.shortener = shortener;
        this.sessions = sessions;
        this.pages = pages;
    }

    /** Whose session the request has. It waits for the store. */
    Optional<Caller> signedIn(RequestTarget target, RequestHeaders headers) {
        return sessionOf(target, headers).flatMap(shortener.credentials()::resumeSession);
    }

    /**
     * The offer to make the code of a visit that found no link, if the visitor could. Without a session cookie this is
     * answered at once. It never fails: the visitor then gets the usual notice.
     */
    CompletableFuture<Optional<Answer>> offer(VisitRequest request, Executor blocking) {
        Optional<String> session =
                request.headers().wantsPage() ? sessionOf(request.target(), request.headers()) : Optional.empty();
        Optional<String> code = session.flatMap(
                unused -> asCustomCode(request.target().toVisit(Visitor.probe()).code()));
        if (code.isEmpty()) {
            return NONE;
        }
        return later(
                        () -> session.flatMap(shortener.credentials()::resumeSession)
                                .filter(SessionCookie::mayCreate)
                                .filter(holder -> isFree(new Code(code.get())))
                                .map(holder -> offerPage(request.target().domain(), code.get())),
                        blocking)
                .exceptionally(failure -> Optional.empty());
    }

    /** The QR code that the path asks for in Shlink's way. For any other request this is answered at once. */
    CompletableFuture<Optional<Answer>> qrCode(VisitRequest request, Executor blocking) {
        Visit visit = request.target().toVisit(Visitor.probe());
        boolean reads = request.method().equals("GET") || request.method().equals("HEAD");
        if (!reads || !visit.code().contains(ShlinkQrCode.MARK)) {
            return NONE;
        }
        Map<String, List<String>> query =
                new QueryStringDecoder(request.target().toUri()).parameters();
        return ShlinkQrCode.of(
                        visit.code(),
                        name -> query.containsKey(name) ? query.get(name).get(0) : null)
                .map(asked -> later(
                        () -> asked.draw(
                                        shortener.links(Caller.NOBODY),
                                        visit.domain().orElse(null))
                                .map(bytes -> image(asked.mediaType(), bytes)),
                        blocking))
                .orElse(NONE);
    }

    private Answer offerPage(Domain domain, String code) {
        byte[] page = pages.offer(domain, code).getBytes(UTF_8);
        return new Answer(EncodedReply.of(404, pages.headers(), page), Optional.of(Outcome.NOT_FOUND));
    }

    /** A disabled or blocked link is not found by a visit, but has its code. */
    private boolean isFree(Code code) {
        return shortener.links(Caller.NOBODY).shortUrl(code).isEmpty();
    }

    /** Only the default domain has pages to sign in to. */
    private Optional<String> sessionOf(RequestTarget target, RequestHeaders headers) {
        return target.domain().isDefault() ? sessions.in(headers) : Optional.empty();
    }

    /** Shlink's web client downloads the image with a script, from another origin. */
    private static Answer image(String mediaType, byte[] bytes) {
        Map<String, String> headers = Map.of("Content-Type", mediaType, "Access-Control-Allow-Origin", "*");
        return new Answer(EncodedReply.of(200, headers, bytes), Optional.of(Outcome.WITHHELD));
    }

    private static <T> CompletableFuture<T> later(Supplier<T> work, Executor blocking) {
        try {
            return CompletableFuture.supplyAsync(work, blocking);
        } catch (RejectedExecutionException busy) {
            return failedFuture(busy);
        }
    }

    /** The path without a slash at its end, if a link can have that as its code. */
    private static Optional<String> asCustomCode(String path) {
        String code = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        try {
            return LinkRequest.of("https://example.com/").withCode(code).code().map(Code::value);
        } catch (ShortenerException e) {
            return Optional.empty();
        }
    }
}
