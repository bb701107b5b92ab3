package dev.shortener.redis.springdata;

import dev.shortener.StoreUnavailableException;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.StoreOpener;
import dev.shortener.store.Store;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** Opens the store on Redis through Spring Data Redis. All three Redis adapters read and write the same data. */
public final class SpringDataStore {
    private SpringDataStore() {}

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
        return StoreOpener.connect(url, options, parsed -> LettuceConnector.connect(parsed, options));
    }

    /** As {@link #using(RedisConnectionFactory, RedisOptions)}, with the default options. */
    public static Store using(RedisConnectionFactory factory) {
        return using(factory, RedisOptions.defaults());
    }

    /**
     * Opens a store on the caller's factory, which stays open when the store is closed. It must have been
     * started, and may be backed by Lettuce or by Jedis.
     *
     * @throws StoreUnavailableException if Redis cannot be reached or used
     */
    public static Store using(RedisConnectionFactory factory, RedisOptions options) {
        return StoreOpener.using(SpringDataScripts.borrowing(factory), options);
    }
}
