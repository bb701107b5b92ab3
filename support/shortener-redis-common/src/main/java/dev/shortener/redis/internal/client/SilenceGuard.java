package dev.shortener.redis.internal.client;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Closes a Netty connection on which Redis has stopped answering, so that the retry uses a new one. Lettuce would keep
 * such a connection until the operating system gives up, which takes many minutes. Redisson would keep choosing it
 * first until a ping goes unanswered.
 */
public final class SilenceGuard extends ChannelDuplexHandler {
    private final Duration limit;
    private @Nullable Future<?> closing;

    public SilenceGuard(Duration timeout) {
        this.limit = StoreOpener.silenceLimit(timeout);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The client notices the close; nothing here waits for it.
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        if (closing == null) {
            Runnable close = context::close;
            closing = context.executor().schedule(close, limit.toNanos(), NANOSECONDS);
        }
        super.write(context, message, promise);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        if (closing != null) {
            closing.cancel(false);
            closing = null;
        }
        super.channelRead(context, message);
    }
}
