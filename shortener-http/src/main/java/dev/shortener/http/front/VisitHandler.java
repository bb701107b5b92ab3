package dev.shortener.http.front;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.shortener.access.Caller;
import dev.shortener.http.pool.BlockingPool;
import dev.shortener.http.problem.ProblemWriter;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.BodyFields;
import dev.shortener.http.request.NettyHeaders;
import dev.shortener.http.shlink.ShlinkProblem;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.HttpProblem;
import dev.shortener.visitor.RequestHeaders;
import dev.shortener.visitor.RequestTarget;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitForm;
import dev.shortener.visitor.VisitReply;
import dev.shortener.visitor.VisitReply.Outcome;
import dev.shortener.visitor.VisitRequest;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.HttpRequest;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Has the library's {@link VisitEndpoint} answer a request for a code, unless one of the {@link OwnAnswers} does. */
@Singleton
final class VisitHandler {
    /** A reply, and how the request ended if it looked for a link. */
    record Answer(EncodedReply reply, Optional<Outcome> outcome) {
        Answer(VisitReply reply) {
            this(EncodedReply.of(reply), reply.outcome());
        }
    }

    private final VisitEndpoint endpoint;
    private final OwnAnswers own;
    private final HostRouter router;
    private final ClientAddresses addresses;
    private final BlockingPool pool;
    private final ProblemWriter problems;
    private final List<VisitObserver> observers;

    VisitHandler(
            VisitEndpoint endpoint,
            OwnAnswers own,
            HostRouter router,
            ClientAddresses addresses,
            @Named(BlockingPool.NAME) BlockingPool pool,
            ProblemWriter problems,
            List<VisitObserver> observers) {
        this.endpoint = endpoint;
        this.own = own;
        this.router = router;
        this.addresses = addresses;
        this.pool = pool;
        this.problems = problems;
        this.observers = List.copyOf(observers);
    }

    /**
     * Calls {@code send} once, on the event loop, unless the connection closes first. The body is read before this method
     * returns, so the caller may then release it.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage handles failures itself.
    void answer(Channel channel, HttpRequest head, RequestTarget target, ByteBuf body, Consumer<EncodedReply> send) {
        long start = System.nanoTime();
        InetAddress peer = ((InetSocketAddress) channel.remoteAddress()).getAddress();
        RequestHeaders headers = new NettyHeaders(head.headers());
        var request = new VisitRequest(
                peer,
                head.method().name(),
                target,
                headers,
                () -> VisitForm.of(BodyFields.of(headers.first("content-type"), ByteBufUtil.getBytes(body))::text),
                () -> own.signedIn(target, headers).orElse(Caller.NOBODY));
        EventLoop loop = channel.eventLoop();
        Executor blocking =
                task -> pool.serving(addresses.of(peer, headers), channel).execute(task);

        CompletableFuture<Answer> answer = router.shlink().isOn()
                ? own.qrCode(request, blocking)
                        .thenCompose(image -> image.map(CompletableFuture::completedFuture)
                                .orElseGet(() -> visit(request, loop, blocking)))
                : visit(request, loop, blocking);
        answer.whenComplete((answered, failure) -> {
            Runnable finish = () -> {
                Answer sent =
                        failure == null ? answered : new Answer(endpoint.refuse(HttpProblem.of(failure), headers));
                sent.outcome().ifPresent(outcome -> observe(outcome, System.nanoTime() - start));
                send.accept(sent.reply());
            };
            if (loop.inEventLoop()) {
                finish.run();
            } else {
                loop.execute(finish);
            }
        });
    }

    EncodedReply refusal(HttpRequest request, ProblemReply problem) {
        RequestTarget target = router.shlink().isOn() ? router.targetOf(request) : null;
        ProblemWriter.Written written = target != null && router.shlink().answers(target.path())
                ? problems.write(ShlinkProblem.of(problem), target.path())
                : problems.write(problem, new NettyHeaders(request.headers()));
        return EncodedReply.of(
                written.status(), written.headers(), written.body().array());
    }

    private CompletableFuture<Answer> visit(VisitRequest request, Executor loop, Executor blocking) {
        return endpoint.answerAsync(request, loop, blocking)
                .thenCompose(reply -> reply.isUnknownCode()
                        ? own.offer(request, blocking).thenApply(offer -> offer.orElseGet(() -> new Answer(reply)))
                        : completedFuture(new Answer(reply)));
    }

    private void observe(Outcome outcome, long nanos) {
        for (VisitObserver observer : observers) {
            observer.answered(outcome, nanos);
        }
    }
}
