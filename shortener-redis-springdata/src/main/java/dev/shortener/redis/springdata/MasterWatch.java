package dev.shortener.redis.springdata;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.lettuce.core.RedisClient;
import java.net.SocketAddress;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Notices when the Sentinels name another master. Lettuce asks them only as it connects, so it would go on writing to a
 * replaced master that still runs, and those writes are lost. Its own watcher, behind {@code ReadFrom}, can be five
 * seconds late.
 */
final class MasterWatch {
    private static final long PERIOD_MILLIS = 500;

    private MasterWatch() {}

    /** Watches until the client and its resources are shut down. */
    @SuppressWarnings("FutureReturnValueIgnored") // A query that fails is repeated in the next period.
    static void start(RedisClient client, String master, Runnable onChange) {
        var sentinel = client.connectSentinel();
        var known = new AtomicReference<SocketAddress>(sentinel.sync().getMasterAddrByName(master));
        Runnable ask = () -> sentinel.async().getMasterAddrByName(master).thenAccept(named -> {
            if (named != null && !named.equals(known.getAndSet(named))) {
                onChange.run();
            }
        });
        client.getResources()
                .eventExecutorGroup()
                .scheduleWithFixedDelay(ask, PERIOD_MILLIS, PERIOD_MILLIS, MILLISECONDS);
    }
}
