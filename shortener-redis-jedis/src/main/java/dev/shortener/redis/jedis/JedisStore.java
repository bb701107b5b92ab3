package dev.shortener.redis.jedis;

import dev.shortener.StoreUnavailableException;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.StoreOpener;
import dev.shortener.store.Store;
import redis.clients.jedis.UnifiedJedis;

/** Opens the store on Redis through Jedis. All three Redis adapters read and write the same data. */
public final class JedisStore {
    private JedisStore() {}

    /** As {@link #connect(String, RedisOptions)}, with the default options. */
    public static Store connect(String url) {
        return connect(url, RedisOptions.defaults());
    }

    /**
     * Opens a store with connections of its own, which end when it is closed.
     *
     * @param url {@code redis://[user:password@]host:port[/db]}, {@code redis-cluster://host:port,host:port} or
     *     {@code redis-sentinel://host:port,host:port/master[/db]}; with {@code rediss} for TLS
     * @throws IllegalArgumentException if the URL has none of these forms
     * @throws StoreUnavailableException if Redis cannot be reached or used
     */
    public static Store connect(String url, RedisOptions options) {
        return StoreOpener.connect(url, options, parsed -> JedisConnector.connect(parsed, options));
    }

    /** As {@link #using(UnifiedJedis, RedisOptions)}, with the default options. */
    public static Store using(UnifiedJedis client) {
        return using(client, RedisOptions.defaults());
    }

    /**
     * Opens a store on the caller's client, which stays open when the store is closed. It must be safe for
     * many threads, as the pooled, Cluster and Sentinel clients are.
     *
     * @throws StoreUnavailableException if Redis cannot be reached or used
     */
    public static Store using(UnifiedJedis client, RedisOptions options) {
        return StoreOpener.using(new JedisScripts(client, () -> {}), options);
    }
}
