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
 * Sits next to the socket, and answers for one connection to the {@link Admission}: how much it holds, and whether the
 * service or the client is keeping it waiting.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in exceptionCaught.
final class ConnectionMeter extends ChannelDuplexHandler implements Admission.Holder {
    /** The event that tells the {@link Dispatcher} to refuse the request that is arriving, or else to close. */
    record Cutoff(RuntimeException reason) {}

    /** The longest that a visit stays in the core's queues, which do not know that its client has gone. */
    private static final int QUEUE_SECONDS = 2;

    private static final long SPARED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Channel channel;
    private final ConnectionFootprint footprint;
    private final Deadline deadline = new Deadline();
    private final Admission.Share share;

    private boolean working;
    private long unread;
    private volatile boolean waitsForClient = true;
    private volatile boolean disconnecting;
    private volatile boolean spared;
    private volatile long sparedSince;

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

    /** What the socket takes at once needs no room. */
    @Override
    public void flush(ChannelHandlerContext ctx) {
        ctx.flush();
        if (!report() && unread > 0) {
            closeNow();
        }
    }

    /** The request has arrived whole, so the client is not to blame until it has a reply to read. */
    void requestEnded() {
        working = true;
        waitsForClient = unread > 0;
    }

    /**
     * Tells whether there is room for a large reply. It gives way only once its client has paused for a second, so that a
     * burst of them is refused with a status and does not cut one another off.
     */
    boolean admitReply(int size) {
        sparedSince = System.nanoTime();
        spared = true;
        footprint.setWork(size, 0);
        return report();
    }

    /** The last of the reply is written, though perhaps not read. */
    void replyEnded() {
        working = false;
        footprint.endRequest();
        deadline.answered();
        share.restartWait();
    }

    /** Brings the admission up to date with the footprint, and tells whether there is room for it. */
    boolean report() {
        waitsForClient = !working || unread > 0;
        return !channel.isOpen()
                || (share.hold(Resource.MEMORY, footprint.memory() + unread)
                        && share.hold(Resource.DISK, footprint.disk()));
    }

    @Override
    public boolean waitsForClient() {
        return waitsForClient && !(spared && System.nanoTime() - sparedSince < SPARED_NANOS);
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

    /** A request that comes before the event loop gets to this is not begun, since its reply would be lost. */
    @Override
    public void disconnect() {
        disconnecting = true;
        channel.eventLoop().execute(this::closeNow);
    }

    /** Closes without the other handlers' say, and drops what is unsent. */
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

    /** One buffer on its way out. It takes its whole size until its last byte has gone. */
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
                sparedSince = System.nanoTime();
                share.restartWait();
            }
            sent = progress;
        }

        @Override
        public void operationComplete(ChannelProgressiveFuture future) {
            unread -= size;
            if (unread == 0) {
                spared = false;
                report();
            }
        }
    }
}
