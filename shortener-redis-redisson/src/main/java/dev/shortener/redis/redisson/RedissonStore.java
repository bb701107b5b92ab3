package dev.shortener.redis.redisson;

import dev.shortener.StoreUnavailableException;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.StoreOpener;
import dev.shortener.store.Store;
import org.redisson.api.RedissonClient;

/** Opens the store on Redis through Redisson. All three Redis adapters read and write the same data. */
public final class RedissonStore {
    private RedissonStore() {}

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
        return StoreOpener.connect(url, options, parsed -> RedissonConnector.connect(parsed, options));
    }

    /** As {@link #using(RedissonClient, RedisOptions)}, with the default options. */
    public static Store using(RedissonClient client) {
        return using(client, RedisOptions.defaults());
    }

    /**
     * Opens a store on the caller's client, which stays open when the store is closed. Its codec and name
     * mapper do not apply to the store.
     *
     * @throws StoreUnavailableException if Redis cannot be reached or used
     */
    public static Store using(RedissonClient client, RedisOptions options) {
        return StoreOpener.using(new RedissonScripts(client, () -> {}), options);
    }
}
