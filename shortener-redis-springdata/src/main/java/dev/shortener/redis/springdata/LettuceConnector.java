package dev.shortener.redis.springdata;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.Address;
import dev.shortener.redis.internal.client.RedisUrl;
import dev.shortener.redis.internal.client.RedisUrl.Topology;
import dev.shortener.redis.internal.client.ScriptClient;
import dev.shortener.redis.internal.client.SilenceGuard;
import dev.shortener.redis.internal.client.StoreOpener;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.TimeoutOptions;
import io.lettuce.core.cluster.ClusterClientOptions;
import io.lettuce.core.cluster.ClusterTopologyRefreshOptions;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.HashedWheelTimer;
import io.netty.util.Timer;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.time.Duration;
import java.util.List;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisNode;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Sets up a connection factory on Lettuce for a URL. */
final class LettuceConnector {
    private static final int MAX_WAITING_COMMANDS = 4_096;
    private static final Duration MAX_RECONNECT_DELAY = Duration.ofMillis(500);
    private static final Duration TOPOLOGY_REFRESH = Duration.ofSeconds(1);

    /**
     * Lettuce reconnects on a tick of its timer. The default timer ticks only ten times a second, so the adapter
     * supplies a faster one.
     */
    private static final long TIMER_TICK_MILLIS = 20;

    private LettuceConnector() {}

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the connections to an old master to close.
    static ScriptClient connect(RedisUrl url, RedisOptions options) {
        Timer timer =
                new HashedWheelTimer(new DefaultThreadFactory("lettuce-timer", true), TIMER_TICK_MILLIS, MILLISECONDS);
        ChannelGroup channels = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);
        ClientResources resources = ClientResources.builder()
                .ioThreadPoolSize(2)
                .computationThreadPoolSize(2)
                .timer(timer)
                .reconnectDelay(Delay.exponential(Duration.ZERO, MAX_RECONNECT_DELAY, 2, MILLISECONDS))
                .nettyCustomizer(guarded(channels, options.timeout()))
                .build();
        var factory = new LettuceConnectionFactory(servers(url, options), client(url, options.timeout(), resources));
        ScriptClient scripts = SpringDataScripts.owning(factory, () -> {
            factory.destroy();
            resources.shutdown(0, 2, SECONDS).awaitUninterruptibly();
            timer.stop();
        });
        try {
            factory.start();
            if (url.topology() == Topology.SENTINEL) {
                MasterWatch.start((RedisClient) factory.getRequiredNativeClient(), url.master(), channels::close);
            }
            return scripts;
        } catch (RuntimeException e) {
            scripts.close();
            throw e;
        }
    }

    /**
     * Gives every connection a {@link SilenceGuard}, and adds it to the group so that all can be closed when the master
     * changes. Lettuce replaces a connection that is closed.
     */
    private static NettyCustomizer guarded(ChannelGroup channels, Duration timeout) {
        return new NettyCustomizer() {
            @Override
            public void afterChannelInitialized(Channel channel) {
                channel.pipeline().addFirst(new SilenceGuard(timeout));
                channels.add(channel);
            }
        };
    }

    private static RedisConfiguration servers(RedisUrl url, RedisOptions options) {
        List<RedisNode> nodes = url.addresses().stream()
                .map(address -> new RedisNode(address.host(), address.port()))
                .toList();
        return switch (url.topology()) {
            case SINGLE -> {
                Address address = url.addresses().get(0);
                var single = new RedisStandaloneConfiguration(address.host(), address.port());
                single.setDatabase(url.database());
                yield signedIn(single, url);
            }
            case CLUSTER -> {
                var cluster = new RedisClusterConfiguration();
                cluster.setClusterNodes(nodes);
                yield signedIn(cluster, url);
            }
            case SENTINEL -> {
                var sentinel = new RedisSentinelConfiguration().master(url.master());
                sentinel.setSentinels(nodes);
                sentinel.setDatabase(url.database());
                options.sentinelPassword().ifPresent(sentinel::setSentinelPassword);
                yield signedIn(sentinel, url);
            }
        };
    }

    private static <T extends RedisConfiguration.WithAuthentication> T signedIn(T servers, RedisUrl url) {
        servers.setUsername(url.username());
        servers.setPassword(RedisPassword.of(url.password()));
        return servers;
    }

    private static LettuceClientConfiguration client(RedisUrl url, Duration timeout, ClientResources resources) {
        var client = LettuceClientConfiguration.builder()
                .clientResources(resources)
                .clientOptions(behaviour(url, timeout))
                .commandTimeout(StoreOpener.attemptTimeout(timeout))
                .shutdownQuietPeriod(Duration.ZERO);
        if (url.tls()) {
            client.useSsl();
        }
        return client.build();
    }

    private static ClientOptions behaviour(RedisUrl url, Duration timeout) {
        ClientOptions options = ClientOptions.builder()
                .protocolVersion(ProtocolVersion.RESP2)
                .disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(MAX_WAITING_COMMANDS)
                .timeoutOptions(TimeoutOptions.enabled())
                .socketOptions(SocketOptions.builder().connectTimeout(timeout).build())
                .build();
        if (url.topology() != Topology.CLUSTER) {
            return options;
        }
        return ClusterClientOptions.builder(options)
                .topologyRefreshOptions(ClusterTopologyRefreshOptions.builder()
                        .enablePeriodicRefresh(TOPOLOGY_REFRESH)
                        .build())
                .validateClusterNodeMembership(false)
                .build();
    }
}
