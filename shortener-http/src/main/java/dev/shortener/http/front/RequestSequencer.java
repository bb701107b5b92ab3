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
 * Lets a connection's requests through one at a time, each after the last one's reply. That keeps replies in order
 * whoever writes them, and a pipelined request sees what the one before it did. Nothing more is read while a request
 * waits or the client is not reading, so a connection holds no more than one read.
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
                // Later, since the writer has yet to flush, and perhaps to close.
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

    /** A client that has stopped sending still gets the replies to what it sent whole. */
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

    /** Passes on what may go now, and tells whether there was any. */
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
