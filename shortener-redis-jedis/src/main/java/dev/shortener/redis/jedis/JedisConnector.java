package dev.shortener.redis.jedis;

import static java.util.stream.Collectors.toCollection;

import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.RedisUrl;
import dev.shortener.redis.internal.client.ScriptClient;
import dev.shortener.redis.internal.client.StoreOpener;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.net.ssl.SSLParameters;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.JedisCluster;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.providers.ConnectionProvider;
import redis.clients.jedis.providers.PooledConnectionProvider;

/** Sets up Jedis for a URL. */
@SuppressWarnings("deprecation") // What replaces these calls is missing from Jedis 6, which Spring Boot 3 pins.
final class JedisConnector {
    private static final int MAX_CONNECTIONS = 32;

    /** Two attempts let Jedis follow one MOVED or ASK redirection. With more, it would sleep between them. */
    private static final int CLUSTER_ATTEMPTS = 2;

    private JedisConnector() {}

    static ScriptClient connect(RedisUrl url, RedisOptions options) {
        Set<HostAndPort> servers = url.addresses().stream()
                .map(address -> new HostAndPort(address.host(), address.port()))
                .collect(toCollection(LinkedHashSet::new));
        Duration wait = StoreOpener.attemptTimeout(options.timeout());
        JedisClientConfig config = transport(url, wait)
                .user(url.username())
                .password(url.password())
                .database(url.database())
                .build();
        UnifiedJedis jedis = switch (url.topology()) {
            case SINGLE -> on(new PooledConnectionProvider(servers.iterator().next(), config, pool(wait)));
            case CLUSTER -> new JedisCluster(servers, config, CLUSTER_ATTEMPTS, wait.multipliedBy(4), pool(wait));
            case SENTINEL -> {
                JedisClientConfig sentinels = transport(url, wait)
                        .password(options.sentinelPassword().orElse(null))
                        .build();
                yield on(new SentinelConnections(url.master(), config, pool(wait), servers, sentinels));
            }
        };
        return new JedisScripts(jedis, jedis::close);
    }

    private static UnifiedJedis on(ConnectionProvider connections) {
        return new UnifiedJedis(connections, RedisProtocol.RESP3) {};
    }

    private static DefaultJedisClientConfig.Builder transport(RedisUrl url, Duration wait) {
        SSLParameters checkHostName = new SSLParameters();
        checkHostName.setEndpointIdentificationAlgorithm("HTTPS");
        return DefaultJedisClientConfig.builder()
                .resp3()
                .timeoutMillis((int) wait.toMillis())
                .ssl(url.tls())
                .sslParameters(checkHostName);
    }

    private static ConnectionPoolConfig pool(Duration wait) {
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(MAX_CONNECTIONS);
        pool.setMaxIdle(MAX_CONNECTIONS);
        pool.setMaxWait(wait);
        pool.setTestWhileIdle(false);
        pool.setJmxEnabled(false);
        return pool;
    }
}
