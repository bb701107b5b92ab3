package dev.shortener.it.fault;

import dev.shortener.it.backend.Site;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.Deployment;
import dev.shortener.it.service.Service;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One service with data of its own, and a way to read that data past it. */
final class Instance {
    /** Long enough that a busy machine is not taken for an outage. */
    static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final String name;
    private final Map<String, String> environment;
    private final Supplier<Store> direct;
    private volatile @Nullable Service service;

    Instance(String name, Map<String, String> environment, Supplier<Store> direct) {
        this.name = name;
        this.environment = new HashMap<>(environment);
        this.direct = direct;
    }

    /** In a namespace that is named after the adapter. */
    static Instance on(Deployment redis, Adapter adapter) {
        String name = adapter.toString();
        RedisOptions options = RedisOptions.defaults().withNamespace(name).withTimeout(Load.PATIENCE);
        return new Instance(
                name,
                Map.of(
                        "SHORTENER_STORE",
                        name,
                        "SHORTENER_REDIS_URL",
                        redis.url(),
                        "SHORTENER_REDIS_NAMESPACE",
                        name,
                        "SHORTENER_REDIS_TIMEOUT",
                        TIMEOUT.toSeconds() + "s"),
                () -> Adapter.JEDIS.connect(redis.url(), options));
    }

    static Instance on(Site site) {
        return new Instance(site.environment().get("SHORTENER_STORE"), site.environment(), site::open);
    }

    Instance with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Starts the service unless it runs: a test before may have ended it. */
    void ensureRunning() {
        if (service == null || ProcessHandle.of(service.pid()).isEmpty()) {
            stop();
            service = Service.start(environment);
        }
    }

    void stop() {
        if (service != null) {
            service.close();
            service = null;
        }
    }

    boolean isOnRedis() {
        return environment.containsKey("SHORTENER_REDIS_URL");
    }

    Service service() {
        return service;
    }

    Store openStore() {
        return direct.get();
    }

    @Override
    public String toString() {
        return name;
    }
}
