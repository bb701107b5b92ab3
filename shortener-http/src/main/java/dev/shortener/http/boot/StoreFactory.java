package dev.shortener.http.boot;

import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.http.settings.Setting;
import dev.shortener.http.settings.SettingException;
import dev.shortener.http.settings.StoreKind;
import dev.shortener.http.text.EnumNames;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.jedis.JedisStore;
import dev.shortener.redis.redisson.RedissonStore;
import dev.shortener.redis.springdata.SpringDataStore;
import dev.shortener.redis.url.RedisUrlText;
import dev.shortener.sql.SqlOptions;
import dev.shortener.sql.SqlStore;
import dev.shortener.store.Store;
import dev.shortener.store.memory.MemoryStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The one class that names the concrete stores. */
final class StoreFactory {
    /** Long enough for a running instance to notice an emptied store, which it checks once a second. */
    private static final Duration TIME_TO_NOTICE = Duration.ofMillis(1500);

    /** The driver's warnings quote a URL with its password. The field keeps the logger, and so its level, alive. */
    private static final Logger POSTGRES_LOG = Logger.getLogger("org.postgresql");

    private StoreFactory() {}

    static Store open(ServiceSettings settings) {
        return open(settings, false);
    }

    static Store openExisting(ServiceSettings settings) {
        return open(settings, true);
    }

    /**
     * Creates a store that a command found missing. A server may just have been emptied under a running service, so
     * this first waits for the service to write its layout and secret back. If the command wrote a different layout
     * first, the service could not use the store.
     */
    static Store makeBesideService(ServiceSettings settings) {
        if (settings.store() != StoreKind.EMBEDDED) {
            StoreWait.pause(TIME_TO_NOTICE);
        }
        return open(settings);
    }

    static Store inMemory() {
        return MemoryStore.create();
    }

    private static Store open(ServiceSettings settings, boolean existingOnly) {
        String url = settings.get(Setting.REDIS_URL);
        Path folder = settings.get(Setting.DATA_DIR);
        return switch (settings.store()) {
            case MEMORY -> inMemory();
            case EMBEDDED -> existingOnly ? EmbeddedStore.openExisting(folder) : EmbeddedStore.open(folder);
            case SQL -> connectSql(settings, existingOnly);
            case JEDIS -> JedisStore.connect(url, options(settings).withExistingOnly(existingOnly));
            case REDISSON -> RedissonStore.connect(url, options(settings).withExistingOnly(existingOnly));
            case SPRINGDATA -> SpringDataStore.connect(url, options(settings).withExistingOnly(existingOnly));
        };
    }

    /** Says where the data is, without any password. */
    static String describe(ServiceSettings settings) {
        String kind = EnumNames.of(settings.store());
        return switch (settings.store()) {
            case MEMORY -> kind + "; everything is lost when the process ends";
            case EMBEDDED ->
                kind + ", in " + settings.get(Setting.DATA_DIR).toAbsolutePath().normalize();
            case SQL ->
                kind + ", at " + SqlStore.describe(settings.get(Setting.SQL_URL)) + ", in the tables "
                        + settings.get(Setting.SQL_TABLE_PREFIX) + "*";
            case JEDIS, REDISSON, SPRINGDATA ->
                kind + ", at " + RedisUrlText.withoutCredentials(settings.get(Setting.REDIS_URL), options(settings))
                        + settings.find(Setting.REDIS_NAMESPACE)
                                .map(", in the namespace "::concat)
                                .orElse("");
        };
    }

    private static Store connectSql(ServiceSettings settings, boolean existingOnly) {
        SqlOptions options = SqlOptions.defaults()
                .withTablePrefix(settings.get(Setting.SQL_TABLE_PREFIX))
                .withPoolSize(settings.get(Setting.SQL_POOL_SIZE))
                .withTimeout(settings.get(Setting.SQL_TIMEOUT))
                .withExistingOnly(existingOnly);
        options = settings.find(Setting.SQL_USERNAME).map(options::withUsername).orElse(options);
        options = settings.find(Setting.SQL_PASSWORD).map(options::withPassword).orElse(options);
        POSTGRES_LOG.setLevel(Level.OFF);
        try {
            return SqlStore.connect(settings.get(Setting.SQL_URL), options);
        } catch (IllegalArgumentException e) {
            // The options were checked when they were read.
            throw new SettingException(Setting.SQL_URL, e.getMessage());
        }
    }

    private static RedisOptions options(ServiceSettings settings) {
        RedisOptions options = RedisOptions.defaults()
                .withTimeout(settings.get(Setting.REDIS_TIMEOUT))
                .withTimeSeries(settings.get(Setting.REDIS_TIME_SERIES));
        options = settings.find(Setting.REDIS_NAMESPACE)
                .map(options::withNamespace)
                .orElse(options);
        options = settings.find(Setting.REDIS_PARTITIONS)
                .map(options::withPartitions)
                .orElse(options);
        options =
                settings.find(Setting.REDIS_USERNAME).map(options::withUsername).orElse(options);
        options =
                settings.find(Setting.REDIS_PASSWORD).map(options::withPassword).orElse(options);
        return settings.find(Setting.REDIS_SENTINEL_PASSWORD)
                .map(options::withSentinelPassword)
                .orElse(options);
    }
}
