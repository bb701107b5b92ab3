package dev.shortener.spring;

import dev.shortener.StoreUnavailableException;
import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.springdata.SpringDataStore;
import dev.shortener.spring.ShortenerProperties.Kind;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import dev.shortener.store.memory.MemoryStore;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.springframework.context.ApplicationContext;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.util.ClassUtils;

/** Opens the store that the properties name, or else the one that the application's connections suggest. */
final class StoreChoice {
    private static final System.Logger LOG = System.getLogger(StoreChoice.class.getName());

    private final ShortenerProperties properties;
    private final ApplicationContext context;

    StoreChoice(ShortenerProperties properties, ApplicationContext context) {
        this.properties = properties;
        this.context = context;
    }

    Store open() {
        refuseOwnUrl("shortener.redis.url", "spring.data.redis.url");
        refuseOwnUrl("shortener.sql.url", "spring.datasource.url");
        Kind kind = properties.store() == null ? suggested() : properties.store();
        String place = placeOf(kind);
        try {
            Store store = open(kind);
            LOG.log(System.Logger.Level.INFO, "Short links are kept " + place + ".");
            return store;
        } catch (StoreUnavailableException e) {
            throw new SetupException(
                    "Short links cannot be kept " + place + ": " + e.getMessage()
                            + "\nTo keep them elsewhere, set shortener.store to redis, sql, embedded or memory.",
                    e);
        }
    }

    /** With both kinds of connection, a guess would leave all links behind on the day that the second one is added. */
    private Kind suggested() {
        boolean redis = hasRedis();
        boolean sql = has(DataSource.class);
        if (redis && sql) {
            throw new SetupException("The application has both a Redis connection and a DataSource."
                    + " Set shortener.store to redis or sql, to say where short links are kept.");
        }
        return redis ? Kind.REDIS : sql ? Kind.SQL : Kind.EMBEDDED;
    }

    private Store open(Kind kind) {
        return switch (kind) {
            case MEMORY -> MemoryStore.create();
            case EMBEDDED -> EmbeddedStore.open(Path.of(properties.dataDir()));
            case SQL -> openSql(properties.sql());
            case REDIS -> openRedis(properties.redis());
        };
    }

    private String placeOf(Kind kind) {
        return switch (kind) {
            case MEMORY -> "in memory, until the application ends";
            case EMBEDDED ->
                "in the embedded store in "
                        + Path.of(properties.dataDir()).toAbsolutePath().normalize();
            case SQL -> "on the application's DataSource";
            case REDIS -> "on the application's Redis connection";
        };
    }

    private Store openSql(ShortenerProperties.Sql sql) {
        if (!has(DataSource.class)) {
            throw new SetupException("shortener.store is sql, but the application has no DataSource."
                    + " Add spring-boot-starter-jdbc and a driver, and set spring.datasource.url.");
        }
        SqlOptions options = new Setup<>(SqlOptions.defaults())
                .with("sql.table-prefix", sql.tablePrefix(), SqlOptions::withTablePrefix)
                .with("sql.pool-size", sql.poolSize(), SqlOptions::withPoolSize)
                .with("sql.timeout", sql.timeout(), SqlOptions::withTimeout)
                .get();
        return SqlStore.using(context.getBean(DataSource.class), options);
    }

    private Store openRedis(ShortenerProperties.Redis redis) {
        if (!hasRedis()) {
            throw new SetupException("shortener.store is redis, but the application has no Redis connection."
                    + " Add spring-boot-starter-data-redis, and set spring.data.redis.url.");
        }
        RedisOptions options = new Setup<>(RedisOptions.defaults())
                .with("redis.time-series", redis.timeSeries(), RedisOptions::withTimeSeries)
                .with("redis.namespace", redis.namespace(), RedisOptions::withNamespace)
                .with("redis.partitions", redis.partitions(), RedisOptions::withPartitions)
                .with("redis.timeout", redis.timeout(), RedisOptions::withTimeout)
                .get();
        return SpringDataStore.using(context.getBean(RedisConnectionFactory.class), options);
    }

    /** The service has such a setting. Ignoring it here would put the links in another store than was meant. */
    private void refuseOwnUrl(String property, String instead) {
        if (!context.getEnvironment().getProperty(property, "").isEmpty()) {
            throw new SetupException("The starter borrows the application's connections. Set " + instead
                    + " in place of " + property + ".");
        }
    }

    private boolean hasRedis() {
        return ClassUtils.isPresent(
                        "org.springframework.data.redis.connection.RedisConnectionFactory", context.getClassLoader())
                && has(RedisConnectionFactory.class);
    }

    private boolean has(Class<?> type) {
        return context.getBeanNamesForType(type).length > 0;
    }
}
