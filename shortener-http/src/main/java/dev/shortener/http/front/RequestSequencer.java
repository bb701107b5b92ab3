package dev.shortener.http.front;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Serialises HTTP pipelining: a request is passed on only after the previous request's reply is written. That keeps
 * replies in order whichever handler writes them, and lets a request see the effects of the previous one. As
 * backpressure, reading stops while a request is queued, also behind a client that is not reading, so a connection
 * buffers at most one read.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in exceptionCaught.
final class RequestSequencer extends ChannelDuplexHandler {
    private final Queue<Object> waiting = new ArrayDeque<>(4);
    private final ConnectionFootprint footprint;
    private final ConnectionMeter meter;

    /** A request was let through, and its reply is not all written. */
    private boolean answering;

    /** A request was let through, and its body is not all read. */
    private boolean receiving;

    private boolean readWanted = true;
    private boolean inputEnded;

    RequestSequencer(ConnectionFootprint footprint, ConnectionMeter meter) {
        this.footprint = footprint;
        this.meter = meter;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        if (!ctx.channel().isOpen()) {
            ReferenceCountUtil.release(message);
            return;
        }
        footprint.queue(message);
        waiting.add(message);
        admit(ctx);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext ctx) {
        readWanted = false;
        ctx.fireChannelReadComplete();
        readIfWanted(ctx);
    }

    @Override
    public void read(ChannelHandlerContext ctx) {
        readWanted = true;
        readIfWanted(ctx);
    }

    @Override
    public void write(ChannelHandlerContext ctx, Object message, ChannelPromise promise) {
        boolean interim = message instanceof HttpResponse response
                && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        ctx.write(message, promise);
        if (message instanceof LastHttpContent && !interim) {
            answering = false;
            meter.replyEnded();
            if (!waiting.isEmpty() || inputEnded) {
                // Resumes in a later task, since the handler that wrote this reply has yet to flush it, and may close
                // the connection.
                ctx.executor().execute(() -> resume(ctx));
            }
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext ctx) {
        ctx.fireChannelWritabilityChanged();
        if (ctx.channel().isWritable() && !waiting.isEmpty()) {
            ctx.executor().execute(() -> resume(ctx));
        }
    }

    /** Handles a half-close: a client that has shut down its output still gets the replies to its complete requests. */
    @Override
    public void userEventTriggered(ChannelHandlerContext ctx, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inputEnded = true;
            resume(ctx);
        }
        ctx.fireUserEventTriggered(event);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext ctx) {
        ctx.channel().closeFuture().addListener(closed -> {
            waiting.forEach(ReferenceCountUtil::release);
            waiting.clear();
        });
    }

    private void resume(ChannelHandlerContext ctx) {
        if (admit(ctx)) {
            channelReadComplete(ctx);
        }
        if (inputEnded && waiting.isEmpty() && (!answering || receiving)) {
            ctx.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(flushed -> ctx.close());
        }
    }

    /** Passes on queued messages up to the first request that must wait, and tells whether any was passed on. */
    private boolean admit(ChannelHandlerContext ctx) {
        boolean any = false;
        while (!waiting.isEmpty()) {
            if (waiting.peek() instanceof HttpRequest) {
                if (answering || !ctx.channel().isWritable()) {
                    break;
                }
                answering = true;
            }
            Object message = waiting.remove();
            receiving = !(message instanceof LastHttpContent);
            footprint.dequeue(message);
            if (answering && !receiving) {
                meter.requestEnded();
            }
            any = true;
            ctx.fireChannelRead(message);
        }
        return any;
    }

    private void readIfWanted(ChannelHandlerContext ctx) {
        if (readWanted && waiting.isEmpty() && !inputEnded) {
            readWanted = false;
            ctx.read();
        }
    }
}
