package dev.shortener.redis.jedis;

import java.util.Set;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.providers.SentineledConnectionProvider;

/**
 * Jedis's connections to the master that the Sentinels name. Unlike Jedis's own, its {@code close} waits for the
 * threads that listen to the Sentinels to end.
 */
final class SentinelConnections extends SentineledConnectionProvider {
    private static final long RESUBSCRIBE_MILLIS = 1_000;
    private static final long JOIN_MILLIS = 50;
    private static final int MAX_JOINS = 30;

    @SuppressWarnings("deprecation") // The constructor that replaces this one is missing from Jedis 6.
    SentinelConnections(
            String master,
            JedisClientConfig config,
            ConnectionPoolConfig pool,
            Set<HostAndPort> sentinels,
            JedisClientConfig sentinelConfig) {
        super(master, config, pool, sentinels, sentinelConfig, RESUBSCRIBE_MILLIS);
    }

    /** A listener that is still starting or connecting misses the request to stop, so the request is repeated. */
    @Override
    public void close() {
        try {
            for (int i = 0; i < MAX_JOINS; i++) {
                sentinelListeners.forEach(listener -> listener.shutdown());
                for (Thread listener : sentinelListeners) {
                    listener.join(JOIN_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            super.close();
        }
    }
}
