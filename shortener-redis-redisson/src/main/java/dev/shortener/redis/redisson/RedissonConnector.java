package dev.shortener.redis.redisson;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.RedisUrl;
import dev.shortener.redis.internal.client.ScriptClient;
import dev.shortener.redis.internal.client.SilenceGuard;
import dev.shortener.redis.internal.client.StoreOpener;
import io.netty.channel.Channel;
import java.time.Duration;
import java.util.List;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.client.DefaultNettyHook;
import org.redisson.client.NettyHook;
import org.redisson.client.codec.ByteArrayCodec;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.ReadMode;

/** Sets up Redisson for a URL. */
final class RedissonConnector {
    private static final int MAX_CONNECTIONS = 32;
    private static final int TOPOLOGY_SCAN_MILLIS = 500;
    private static final Duration RECONNECT_DELAY = Duration.ofMillis(250);

    /** Redisson pings idle connections this often, to find a dead one before a call is sent on it. */
    private static final int PING_MILLIS = 1_000;

    private RedissonConnector() {}

    static ScriptClient connect(RedisUrl url, RedisOptions options) {
        Config config = new Config()
                .setCodec(ByteArrayCodec.INSTANCE)
                .setThreads(1)
                .setNettyThreads(2)
                .setNettyHook(guarded(options.timeout()))
                .setUseScriptCache(false);
        signedIn(config, servers(config, url, options), url)
                .setConnectTimeout((int) options.timeout().toMillis())
                .setTimeout((int) StoreOpener.attemptTimeout(options.timeout()).toMillis())
                .setRetryAttempts(0)
                .setReconnectionDelay(new ConstantDelay(RECONNECT_DELAY))
                .setPingConnectionInterval(PING_MILLIS);
        RedissonClient redisson = Redisson.create(config);
        return new RedissonScripts(redisson, () -> redisson.shutdown(0, 2, SECONDS));
    }

    private static NettyHook guarded(Duration timeout) {
        return new DefaultNettyHook() {
            @Override
            public void afterChannelInitialization(Channel channel) {
                channel.pipeline().addFirst(new SilenceGuard(timeout));
            }
        };
    }

    private static BaseConfig<?> servers(Config config, RedisUrl url, RedisOptions options) {
        List<String> addresses = url.addresses().stream()
                .map(address -> (url.tls() ? "rediss://" : "redis://") + address)
                .toList();
        return switch (url.topology()) {
            case SINGLE ->
                config.useSingleServer()
                        .setAddress(addresses.get(0))
                        .setDatabase(url.database())
                        .setConnectionPoolSize(MAX_CONNECTIONS)
                        .setConnectionMinimumIdleSize(1)
                        .setSubscriptionConnectionMinimumIdleSize(0);
            case CLUSTER ->
                primariesOnly(config.useClusterServers())
                        .addNodeAddress(addresses.toArray(String[]::new))
                        .setScanInterval(TOPOLOGY_SCAN_MILLIS)
                        .setCheckSlotsCoverage(false);
            case SENTINEL ->
                primariesOnly(config.useSentinelServers())
                        .addSentinelAddress(addresses.toArray(String[]::new))
                        .setMasterName(url.master())
                        .setDatabase(url.database())
                        .setSentinelUsername(options.sentinelPassword().isPresent() ? "default" : null)
                        .setSentinelPassword(options.sentinelPassword().orElse(null))
                        .setScanInterval(TOPOLOGY_SCAN_MILLIS)
                        .setCheckSentinelsList(false);
        };
    }

    /**
     * Sets the credentials. Redisson 3 takes them only in the servers' configuration. Redisson 4 logs a warning for
     * every connection if they are set there, so its own way is tried first.
     */
    @SuppressWarnings("deprecation")
    private static BaseConfig<?> signedIn(Config config, BaseConfig<?> servers, RedisUrl url) {
        try {
            config.setUsername(url.username()).setPassword(url.password());
        } catch (NoSuchMethodError onRedisson3) {
            servers.setUsername(url.username()).setPassword(url.password());
        }
        return servers;
    }

    private static <T extends BaseMasterSlaveServersConfig<T>> T primariesOnly(T servers) {
        return servers.setReadMode(ReadMode.MASTER)
                .setMasterConnectionPoolSize(MAX_CONNECTIONS)
                .setMasterConnectionMinimumIdleSize(1)
                .setSlaveConnectionMinimumIdleSize(0)
                .setSubscriptionConnectionMinimumIdleSize(0);
    }
}
