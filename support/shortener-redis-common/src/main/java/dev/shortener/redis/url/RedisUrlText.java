package dev.shortener.redis.url;

import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.client.RedisUrl;

/** Spells a Redis URL for a log. */
public final class RedisUrlText {
    private RedisUrlText() {}

    /**
     * Says which Redis a store would reach at this URL, without connecting. The text has no user name or password.
     *
     * @throws IllegalArgumentException if no store would accept the URL with these options
     */
    public static String withoutCredentials(String url, RedisOptions options) {
        return RedisUrl.parse(url, options).toString();
    }
}
