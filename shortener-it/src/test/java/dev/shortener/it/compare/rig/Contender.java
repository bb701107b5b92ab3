package dev.shortener.it.compare.rig;

import dev.shortener.it.database.Product;
import dev.shortener.it.redis.Adapter;
import java.util.Locale;

/** The stores that are compared. {@code toString()} is the name of the backend that the contract runs on. */
public enum Contender {
    JEDIS,
    REDISSON,
    SPRINGDATA,
    EMBEDDED,
    POSTGRES,
    MARIADB;

    public boolean usesRedis() {
        return this != EMBEDDED && !usesSqlServer();
    }

    public boolean usesSqlServer() {
        return this == POSTGRES || this == MARIADB;
    }

    /** The store's module, from the root of the project. */
    public String module() {
        return (usesRedis() ? "shortener-redis-" : "support/shortener-") + setting();
    }

    /** The value of the {@code store} setting. */
    String setting() {
        return usesSqlServer() ? "sql" : toString();
    }

    Adapter adapter() {
        return Adapter.valueOf(name());
    }

    Product product() {
        return Product.valueOf(name());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
