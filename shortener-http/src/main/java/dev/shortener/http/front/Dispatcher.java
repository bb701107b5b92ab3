package dev.shortener.http.front;

import dev.shortener.ShortenerException;
import dev.shortener.http.admission.BodyLimit;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.visitor.RequestTarget;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Takes one request at a time from {@link RequestSequencer}: refuses it, has {@link VisitHandler} answer it, or hands it to Micronaut.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in exceptionCaught.
final class Dispatcher extends ChannelDuplexHandler {
    /**
     * How long a lingering close keeps reading. Closing with unread input sends a TCP reset, which can discard the
     * reply before the client has read it.
     */
    private static final long LINGER_MILLIS = 2_000;

    /** The memory charged for a streamed reply, since an export holds a page of links until the client has read it. */
    private static final long STREAM_BYTES = 1 << 20;

    private final VisitHandler visits;
    private final HostRouter router;
    private final ConnectionFootprint footprint;
    private final ConnectionMeter meter;

    /** The request that is arriving or being answered; null while there is none, or the rest of it is being dropped. */
    private @Nullable IncomingRequest incoming;

    private boolean visiting;
    private boolean passedToMicronaut;
    private boolean closeRequested;
    private boolean closing;

    /** The last request was answered before its body was read, so the client may still be sending. */
    private boolean answeredEarly;

    Dispatcher(VisitHandler visits, HostRouter router, ConnectionFootprint footprint, ConnectionMeter meter) {
        this.visits = visits;
        this.router = router;
        this.footprint = footprint;
        this.meter = meter;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        if (message instanceof HttpRequest request && !closing) {
            begin(ctx, request);
        }
        if (message instanceof HttpContent content) {
            try {
                if (incoming != null && incoming.isArriving()) {
                    receive(ctx, incoming, content);
                }
            } finally {
                content.release();
            }
        }
    }

    /**
     * Forwards the event if Micronaut was given a request, since Micronaut holds back a reply written during a read
     * until that read is complete.
     */
    @Override
    public void channelReadComplete(ChannelHandlerContext ctx) {
        if (passedToMicronaut) {
            passedToMicronaut = false;
            ctx.fireChannelReadComplete();
        }
        read(ctx);
    }

    @Override
    public void read(ChannelHandlerContext ctx) {
        if (incoming == null || incoming.isWanted() || !incoming.isArriving()) {
            ctx.read();
        }
    }

    @Override
    public void write(ChannelHandlerContext ctx, Object message, ChannelPromise promise) {
        if (message instanceof HttpResponse && !(message instanceof FullHttpResponse)) {
            footprint.setWork(STREAM_BYTES, 0);
        }
        if (!(message instanceof LastHttpContent) || incoming == null) {
            ctx.write(message, promise);
            return;
        }
        HttpRequest head = incoming.head();
        answeredEarly = incoming.isArriving();
        boolean awaitsContinue = answeredEarly && HttpUtil.is100ContinueExpected(head);
        endRequest();
        if (awaitsContinue && message instanceof HttpResponse response) {
            // A client that never got its 100 Continue may or may not send the body. The next request's start cannot be
            // found, so the connection must close.
            HttpUtil.setKeepAlive(response, false);
            closing = true;
            ctx.write(message, promise.unvoid()).addListener(written -> linger(ctx));
        } else {
            ctx.write(message instanceof FullHttpResponse reply ? replyOrRefusal(head, reply) : message, promise);
        }
        ctx.read();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext ctx, Object event) {
        if (!(event instanceof ConnectionMeter.Cutoff cutoff)) {
            ctx.fireUserEventTriggered(event);
        } else if (incoming != null && incoming.isArriving()) {
            abort(ctx, incoming, cutoff.reason());
        } else {
            meter.closeNow();
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext ctx) {
        endRequest();
    }

    /**
     * Defers the close while a visit is being counted, so that the visit gets its reply. Micronaut does not see visits,
     * so at shutdown it takes such a connection for idle and closes it.
     */
    @Override
    public void close(ChannelHandlerContext ctx, ChannelPromise promise) {
        if (visiting) {
            closeRequested = true;
        } else if (closing || answeredEarly) {
            closing = true;
            linger(ctx);
        } else {
            closing = true;
            ctx.close();
        }
        ctx.channel().closeFuture().addListener(closed -> promise.trySuccess());
    }

    /**
     * Closes without logging on a {@link DecoderException}, which the codec throws when a client pipelines too many
     * requests.
     */
    @Override
    public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
        if (cause instanceof DecoderException) {
            ctx.close();
        } else {
            ctx.fireExceptionCaught(cause);
        }
    }

    /**
     * Replaces a large JSON reply to a GET with a 503 if there is no memory for the reply. Replies to other methods are
     * always sent, since they report a change that has been made.
     */
    private FullHttpResponse replyOrRefusal(HttpRequest request, FullHttpResponse reply) {
        int size = reply.content().readableBytes();
        boolean longList = size > PipelineInstaller.SEND_BUFFER
                && reply.headers().contains(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.APPLICATION_JSON, true);
        if (!longList || meter.admitReply(size) || !request.method().equals(HttpMethod.GET)) {
            return reply;
        }
        reply.release();
        return visits.refusal(request, ProblemReply.of(new RejectedExecutionException()))
                .toResponse();
    }

    private void begin(ChannelHandlerContext ctx, HttpRequest head) {
        answeredEarly = false;
        RequestTarget target = head.decoderResult().isSuccess() ? router.targetOf(head) : null;
        if (target == null) {
            refuse(ctx, head, IncomingRequest.malformed(head));
            return;
        }
        var request = new IncomingRequest(head, target, router.isVisit(head.method(), target));
        incoming = request;
        if (request.needsRights()) {
            route(ctx, request);
        } else {
            want(ctx, request, request.limit());
        }
    }

    /**
     * Starts accepting the body, with a 100 Continue if the client expects one. Refuses a body that is known to be too
     * large.
     */
    private void want(ChannelHandlerContext ctx, IncomingRequest request, BodyLimit limit) {
        try {
            request.want(limit);
        } catch (ShortenerException refusal) {
            abort(ctx, request, refusal);
            return;
        }
        if (request.isArriving() && HttpUtil.is100ContinueExpected(request.head())) {
            ctx.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
        }
    }

    private void receive(ChannelHandlerContext ctx, IncomingRequest request, HttpContent content) {
        try {
            request.add(content);
            footprint.setWork(request.memoryAfter(content), request.body().bytesOnDisk());
            if (!meter.report()) {
                throw new RejectedExecutionException();
            }
        } catch (ShortenerException | RejectedExecutionException refusal) {
            abort(ctx, request, refusal);
            return;
        }
        if (!(content instanceof LastHttpContent)) {
            return;
        }
        request.arrived();
        if (request.isVisit()) {
            visit(ctx, request);
        } else if (!request.needsRights()) {
            route(ctx, request);
        }
    }

    private void visit(ChannelHandlerContext ctx, IncomingRequest request) {
        visiting = true;
        HttpRequest head = request.head();
        visits.answer(
                ctx.channel(),
                head,
                request.target(),
                request.body().inMemory(),
                reply -> send(ctx, head, reply, HttpUtil.isKeepAlive(head)));
    }

    private void route(ChannelHandlerContext ctx, IncomingRequest request) {
        passedToMicronaut = true;
        ctx.fireChannelRead(request.toRouted(limit -> CompletableFuture.runAsync(
                        () -> {
                            want(ctx, request, limit);
                            read(ctx);
                        },
                        ctx.executor())
                .thenCompose(asked -> request.arrival())));
    }

    /**
     * Refuses a request whose body has not been accepted in full. If the request's route is running already, the route
     * gets the refusal in place of the body and writes the reply.
     */
    private void abort(ChannelHandlerContext ctx, IncomingRequest request, RuntimeException refusal) {
        if (!request.needsRights()) {
            refuse(ctx, request.head(), ProblemReply.of(refusal));
            return;
        }
        closing = true;
        request.head().headers().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
        footprint.setWork(0, 0);
        request.refuse(refusal);
    }

    private void refuse(ChannelHandlerContext ctx, HttpRequest request, ProblemReply problem) {
        send(ctx, request, visits.refusal(request, problem), false);
    }

    private void endRequest() {
        if (incoming != null) {
            incoming.body().close();
            incoming = null;
        }
    }

    private void send(ChannelHandlerContext ctx, HttpRequest request, EncodedReply reply, boolean keepAlive) {
        visiting = false;
        endRequest();
        if (!keepAlive || closeRequested) {
            closing = true;
            ctx.writeAndFlush(reply.with(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                            .toResponse())
                    .addListener(written -> linger(ctx));
        } else if (request.protocolVersion().isKeepAliveDefault()) {
            ctx.writeAndFlush(reply.toResponse(), ctx.voidPromise());
        } else {
            ctx.writeAndFlush(reply.with(HttpHeaderNames.CONNECTION, HttpHeaderValues.KEEP_ALIVE)
                    .toResponse());
        }
    }

    private static void linger(ChannelHandlerContext ctx) {
        ((DuplexChannel) ctx.channel()).shutdownOutput();
        var timer = ctx.executor().schedule(() -> ctx.close(), LINGER_MILLIS, TimeUnit.MILLISECONDS);
        ctx.channel().closeFuture().addListener(closed -> timer.cancel(false));
    }
}
