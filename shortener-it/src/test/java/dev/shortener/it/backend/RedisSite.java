package dev.shortener.it.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.Deployment;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;

/**
 * A fresh namespace, and an ACL user who may touch no other and has only the rights that the manual asks for. So every
 * test on Redis also shows that those rights are enough.
 */
public final class RedisSite implements Site {
    private static final String RIGHTS = "+@read +@write +@scripting +@connection -@dangerous"
            + " +info +role +cluster|slots +cluster|nodes +cluster|info";
    private static final String PASSWORD = "site-password";

    /** Only a test about outages should meet the timeout, however busy the machine is. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private static final AtomicInteger SITES = new AtomicInteger();

    private final Adapter adapter;
    private final Deployment deployment;
    private final RedisOptions options;
    private final List<Store> opened = new CopyOnWriteArrayList<>();

    RedisSite(Adapter adapter, Deployment deployment, RedisOptions options) {
        String name = "site" + SITES.incrementAndGet();
        this.adapter = adapter;
        this.deployment = deployment;
        this.options = options.withNamespace(name)
                .withUsername(name)
                .withPassword(PASSWORD)
                .withTimeout(TIMEOUT);
        String user = "SETUSER %s on >%s ~%s:* %s".formatted(name, PASSWORD, name, RIGHTS);
        deployment.primaries().forEach(server -> server.call("ACL", user.split(" ", -1)));
    }

    public Deployment deployment() {
        return deployment;
    }

    public String namespace() {
        return options.namespace();
    }

    @Override
    public Store open() {
        return open(adapter);
    }

    /** Opens a store on this data through any adapter. */
    public Store open(Adapter through) {
        Store store = through.connect(deployment.url(), options);
        opened.add(store);
        return store;
    }

    @Override
    public Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(Map.of(
                "SHORTENER_STORE", adapter.toString(),
                "SHORTENER_REDIS_URL", deployment.url(),
                "SHORTENER_REDIS_NAMESPACE", namespace(),
                "SHORTENER_REDIS_USERNAME", namespace(),
                "SHORTENER_REDIS_PASSWORD", PASSWORD,
                "SHORTENER_REDIS_TIMEOUT", TIMEOUT.toSeconds() + "s"));
        options.partitions().ifPresent(count -> environment.put("SHORTENER_REDIS_PARTITIONS", String.valueOf(count)));
        return Map.copyOf(environment);
    }

    @Override
    public void close() {
        opened.forEach(Store::close);
        deployment.primaries().forEach(this::deleteKeys);
    }

    /** A backup scans all of a server's keys, so each that is left would slow the tests that come later. */
    private void deleteKeys(RedisServer server) {
        try (Jedis jedis = server.connect()) {
            Set<byte[]> keys = jedis.keys((namespace() + ":*").getBytes(UTF_8));
            try (Pipeline deletes = jedis.pipelined()) {
                keys.forEach(deletes::unlink);
            }
        }
    }
}
