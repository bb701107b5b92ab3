package dev.shortener.http.front;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.Shortener;
import dev.shortener.http.front.VisitObserver.Outcome;
import dev.shortener.http.problem.ProblemWriter;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.NettyHeaders;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.GuessThrottle;
import dev.shortener.visitor.RequestHeaders;
import dev.shortener.visitor.VisitResponse;
import dev.shortener.visitor.VisitorClassifier;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers a request for a code. */
@Singleton
final class VisitHandler {

    /** @param early whether a link that was not found exists, and has yet to start */
    private record Answer(Visit visit, Resolution resolution, boolean early) {}

    private final Shortener shortener;
    private final String basePath;
    private final VisitorClassifier visitors;
    private final ClientAddresses addresses;
    private final GuessThrottle guesses;
    private final VisitReplies replies;
    private final List<VisitObserver> observers;

    VisitHandler(
            Shortener shortener,
            ServiceSettings settings,
            VisitorClassifier visitors,
            ClientAddresses addresses,
            GuessThrottle guesses,
            VisitReplies replies,
            List<VisitObserver> observers) {
        this.shortener = shortener;
        this.basePath = settings.basePath();
        this.visitors = visitors;
        this.addresses = addresses;
        this.guesses = guesses;
        this.replies = replies;
        this.observers = List.copyOf(observers);
    }

    /** Whether the path is a code, and not a route's. */
    boolean owns(RequestTarget target) {
        return target.path().length() > 1 && !shortener.isReserved(target.firstSegment());
    }

    /**
     * Calls {@code send} exactly once, on the event loop. The body is copied before this method returns, so the caller
     * may then release it.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage handles failures itself.
    void answer(
            InetAddress peer,
            HttpRequest request,
            RequestTarget target,
            ByteBuf body,
            Executor eventLoop,
            Consumer<EncodedReply> send) {
        HttpMethod method = request.method();
        boolean posted = method.equals(HttpMethod.POST);
        if (!posted && !method.equals(HttpMethod.GET) && !method.equals(HttpMethod.HEAD)) {
            send.accept(refusal(request, ProblemReply.of(405, "A short URL takes GET, HEAD, or POST with a password."))
                    .with(HttpHeaderNames.ALLOW, "GET, HEAD, POST"));
            return;
        }
        long start = System.nanoTime();
        byte[] form = posted ? ByteBufUtil.getBytes(body) : null;
        visitors.classify(peer, method.name(), headersOf(request))
                .thenCompose(visitor -> {
                    Visit visit = Visit.of(target.code(), visitor)
                            .withQuery(target.query())
                            .withUrl(AskedUrl.of(request, basePath));
                    return form == null ? resolve(request, visit) : resolvePosted(peer, request, visit, form);
                })
                .whenComplete((answer, failure) -> eventLoop.execute(() -> {
                    EncodedReply reply =
                            failure != null ? refusal(request, ProblemReply.of(failure)) : reply(request, answer);
                    for (VisitObserver observer : observers) {
                        observer.answered(outcome(answer, reply), System.nanoTime() - start);
                    }
                    send.accept(reply);
                }));
    }

    EncodedReply refusal(HttpRequest request, ProblemReply problem) {
        return replies.of(problem, wantsPage(request));
    }

    private CompletableFuture<Answer> resolve(HttpRequest request, Visit visit) {
        return shortener.visitAsync(visit).thenCompose(resolution -> withStartCheck(request, visit, resolution));
    }

    private CompletableFuture<Answer> resolvePosted(InetAddress peer, HttpRequest request, Visit bare, byte[] body) {
        VisitForm form = VisitForm.read(request, body);
        InetAddress client = addresses.of(peer, headersOf(request));
        Visit visit = bare.withPassword(form.password()).withFormId(form.id()).from(client);
        return form.password() == null
                ? resolve(request, visit)
                : guesses.tryPasswordAsync(client, () -> shortener.visitAsync(visit))
                        .thenCompose(resolution -> withStartCheck(request, visit, resolution));
    }

    /**
     * Finds out whether an unknown link exists but has not started. Only the HTML page shows that difference, so the
     * extra look-up is made for browsers alone.
     */
    private CompletableFuture<Answer> withStartCheck(HttpRequest request, Visit visit, Resolution resolution) {
        return resolution instanceof Resolution.NotFound missing
                        && missing.reason() == Resolution.Reason.UNKNOWN
                        && wantsPage(request)
                ? shortener.isEarlyAsync(visit).thenApply(early -> new Answer(visit, resolution, early))
                : completedFuture(new Answer(visit, resolution, false));
    }

    private EncodedReply reply(HttpRequest request, Answer answer) {
        VisitResponse response =
                VisitResponse.of(request.method().name(), headersOf(request), answer.visit(), answer.resolution());
        return response.body() == VisitResponse.Body.NONE
                ? EncodedReply.redirect(response)
                : replies.withBody(response, answer.visit(), answer.early(), wantsPage(request));
    }

    private static RequestHeaders headersOf(HttpRequest request) {
        return new NettyHeaders(request.headers());
    }

    private static boolean wantsPage(HttpRequest request) {
        return ProblemWriter.wantsPage(request.headers().get(HttpHeaderNames.ACCEPT));
    }

    private static Outcome outcome(@Nullable Answer answer, EncodedReply reply) {
        Resolution resolution = answer == null ? null : answer.resolution();
        if (resolution instanceof Resolution.NotFound || reply.status() == 404) {
            return Outcome.NOT_FOUND;
        } else if (resolution instanceof Resolution.Redirect && reply.status() < 400) {
            return Outcome.REDIRECTED;
        } else if (resolution instanceof Resolution.PasswordRequired) {
            return Outcome.PASSWORD_REQUIRED;
        }
        return resolution == null ? Outcome.FAILED : Outcome.WITHHELD;
    }
}
