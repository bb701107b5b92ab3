package dev.shortener.http.front;

import dev.shortener.http.admission.Admission;
import dev.shortener.http.admission.Admission.Resource;
import dev.shortener.http.admission.Deadline;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelProgressiveFuture;
import io.netty.channel.ChannelProgressiveFutureListener;
import io.netty.channel.ChannelPromise;
import io.netty.handler.timeout.ReadTimeoutException;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.PromiseNotifier;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * The handler between the socket and the codec, which enforces one connection's {@link Deadline}. It also reports to
 * the {@link Admission} how many bytes the connection holds, and whether the connection is waiting for the client or
 * for the service.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in exceptionCaught.
final class ConnectionMeter extends ChannelDuplexHandler implements Admission.Holder {
    /** The event that tells the {@link Dispatcher} to refuse the request that is arriving, or else to close. */
    record Cutoff(RuntimeException reason) {}

    /**
     * The longest that a visit waits in the core's queues. The core is not told of a disconnect, so the bytes of a
     * connection that closes mid-request stay counted for this long.
     */
    private static final int QUEUE_SECONDS = 2;

    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Channel channel;
    private final ConnectionFootprint footprint;
    private final Deadline deadline = new Deadline();
    private final Admission.Share share;

    private boolean working;
    private long unread;
    private volatile boolean waitsForClient = true;
    private volatile boolean disconnecting;
    private volatile boolean inGrace;
    private volatile long graceStart;

    ConnectionMeter(Channel channel, ConnectionFootprint footprint, Admission admission) {
        this.channel = channel;
        this.footprint = footprint;
        this.share = admission.admit(this);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext ctx) {
        Future<?> ticks = ctx.executor()
                .scheduleWithFixedDelay(this::tick, Deadline.TICK_SECONDS, Deadline.TICK_SECONDS, TimeUnit.SECONDS);
        channel.closeFuture().addListener(closed -> {
            ticks.cancel(false);
            footprint.dropHeaders();
            share.leave();
            ctx.executor().schedule(this::release, working ? QUEUE_SECONDS : 0, TimeUnit.SECONDS);
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        int size = ((ByteBuf) message).readableBytes();
        footprint.read(size);
        boolean progressed = deadline.received(size);
        requireRoom();
        if (disconnecting || !channel.isOpen()) {
            ReferenceCountUtil.release(message);
            return;
        }
        ctx.fireChannelRead(message);
        if (progressed && waitsForClient) {
            share.restartWait();
        }
        requireRoom();
    }

    @Override
    public void write(ChannelHandlerContext ctx, Object message, ChannelPromise promise) {
        var sending = new Sending(((ByteBuf) message).readableBytes());
        ChannelPromise written = ctx.newProgressivePromise().addListener(sending);
        if (!promise.isVoid()) {
            PromiseNotifier.cascade(false, written, promise);
        }
        ctx.write(message, written);
    }

    /** Checks for room after the flush, so that bytes which the socket accepts at once are not counted. */
    @Override
    public void flush(ChannelHandlerContext ctx) {
        ctx.flush();
        if (!report() && unread > 0) {
            closeNow();
        }
    }

    /**
     * Notes that the request has fully arrived. The connection now waits for the service, so it cannot time out or be
     * evicted unless it has an unread reply.
     */
    void requestEnded() {
        working = true;
        waitsForClient = unread > 0;
    }

    /**
     * Reserves memory for a large reply, and tells whether there was room. The connection is then safe from eviction
     * until its client stops reading for a second. So in a burst of large replies the later ones get a 503, instead of
     * cutting off the earlier ones.
     */
    boolean admitReply(int size) {
        graceStart = System.nanoTime();
        inGrace = true;
        footprint.setWork(size, 0);
        return report();
    }

    /** Notes that the whole reply has been written to the pipeline, though the client may not have read it yet. */
    void replyEnded() {
        working = false;
        footprint.endRequest();
        deadline.answered();
        share.restartWait();
    }

    /**
     * Reports the connection's current footprint to the {@link Admission}, and tells whether there is room for that
     * much.
     */
    boolean report() {
        waitsForClient = !working || unread > 0;
        return !channel.isOpen()
                || (share.hold(Resource.MEMORY, footprint.memory() + unread)
                        && share.hold(Resource.DISK, footprint.disk()));
    }

    @Override
    public boolean waitsForClient() {
        return waitsForClient && !(inGrace && System.nanoTime() - graceStart < GRACE_NANOS);
    }

    @Override
    public void dropBytes() {
        channel.eventLoop().execute(() -> {
            if (waitsForClient) {
                cutOff(new RejectedExecutionException());
            }
            report();
        });
    }

    /**
     * Schedules the close on the event loop. Input that arrives meanwhile is discarded, since the reply to it would be
     * lost.
     */
    @Override
    public void disconnect() {
        disconnecting = true;
        channel.eventLoop().execute(this::closeNow);
    }

    /** Closes the socket at once, bypassing the other handlers' graceful close, and drops unsent data. */
    void closeNow() {
        ChannelHandlerContext ctx = channel.pipeline().context(this);
        if (ctx != null) {
            ctx.close();
        }
    }

    private void requireRoom() {
        if (!report()) {
            cutOff(new RejectedExecutionException());
        }
    }

    private void tick() {
        if (deadline.passes(waitsForClient, unread > 0)) {
            cutOff(ReadTimeoutException.INSTANCE);
        }
    }

    private void cutOff(RuntimeException reason) {
        if (unread > 0) {
            closeNow();
        } else {
            channel.pipeline().fireUserEventTriggered(new Cutoff(reason));
        }
    }

    private void release() {
        share.hold(Resource.MEMORY, 0);
        share.hold(Resource.DISK, 0);
    }

    /**
     * Tracks the write of one buffer. The buffer's full size counts as unread until its last byte is sent, since its
     * memory is freed only then.
     */
    private final class Sending implements ChannelProgressiveFutureListener {
        private final int size;
        private long sent;

        Sending(int size) {
            this.size = size;
            unread += size;
        }

        @Override
        public void operationProgressed(ChannelProgressiveFuture future, long progress, long total) {
            if (deadline.moved(progress - sent)) {
                graceStart = System.nanoTime();
                share.restartWait();
            }
            sent = progress;
        }

        @Override
        public void operationComplete(ChannelProgressiveFuture future) {
            unread -= size;
            if (unread == 0) {
                inGrace = false;
                report();
            }
        }
    }
}
