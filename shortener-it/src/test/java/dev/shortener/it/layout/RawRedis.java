package dev.shortener.it.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.link.Target;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Insertion;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Inserted;
import dev.shortener.store.VisitBatch;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import redis.clients.jedis.Jedis;

/** Gives each test an empty Redis that it may reconfigure. The store's time stands still, far from Redis's own. */
abstract class RawRedis {
    static final Instant NOW = Instant.parse("2001-09-09T01:46:40Z");
    static final RedisOptions OPTIONS = RedisOptions.defaults().withTimeout(Duration.ofSeconds(20));
    static final Row SAFARI = new Row(Dimension.BROWSER, "Safari");
    static final Row TODAY = new Row(Dimension.DAY, "2001-09-09");
    static final Row THIS_HOUR = new Row(Dimension.HOUR, "16666620");

    private static final RedisServer SERVER = RedisServer.start();

    final Jedis redis = SERVER.connect();

    private final List<Store> opened = new ArrayList<>();
    private int writes;

    @BeforeEach
    final void emptyTheServer() {
        redis.configSet(Map.of("maxmemory", "0", "maxmemory-policy", "noeviction", "appendonly", "no"));
        redis.flushAll();
    }

    @AfterEach
    final void closeConnections() {
        opened.forEach(Store::close);
        redis.close();
    }

    Store open() {
        return open(Adapter.JEDIS, OPTIONS);
    }

    Store open(Adapter adapter, RedisOptions options) {
        Store store = adapter.connect(SERVER.url(), options);
        opened.add(store);
        return store;
    }

    /** A custom link, with a new version each time. */
    StoredLink link(String code, @Nullable Duration life) {
        return link(new Code(code), life);
    }

    StoredLink link(Code code, @Nullable Duration life) {
        Instant expire = life == null ? null : NOW.plus(life);
        Target target = new Target("https://example.com/");
        return new StoredLink(code, target, "v" + ++writes, "hash", "key", NOW, expire, false, true, 0, Map.of());
    }

    /** What the link leaves for a day after it expires. */
    static @Nullable Tombstone tombstoneOf(StoredLink link) {
        return link.expire() == null
                ? null
                : new Tombstone(link.code(), "hash", "key", null, link.expire().plus(Duration.ofDays(1)));
    }

    static StoredLink insert(Store store, StoredLink link) {
        Insertion insertion =
                new Insertion(link, tombstoneOf(link), Counts.NONE, List.of(), Set.of(Insertion.Option.IN_TOTALS));
        assertThat(store.urls().insert(List.of(insertion), NOW)).containsExactly(Inserted.STORED);
        return link;
    }

    /** Counts one visit by Safari, always from the same address. */
    void visit(Store store, StoredLink link) {
        Map<Row, Long> rows = Map.of(SAFARI, 1L, TODAY, 1L, THIS_HOUR, 1L);
        count(store, List.of(new Tally(link.code(), link.version(), 1, rows, Set.of(7L), List.of())));
    }

    void count(Store store, List<Tally> tallies) {
        VisitBatch batch = new VisitBatch(store.partitionOf(tallies.get(0).code()), "writer", ++writes, tallies);
        assertThat(store.stats().count(batch, NOW)).containsOnly(Verdict.COUNTED);
    }

    static Counts read(Store store, Scope scope) {
        return store.stats()
                .read(List.of(scope), EnumSet.allOf(Dimension.class), NOW)
                .get(0);
    }

    /** The keys that hold a visited link and its statistics. */
    static List<String> keysOf(String code) {
        return List.of("url#" + code, "url:user_agents#" + code, "unique_visitors#" + code, "url:views#" + code);
    }
}
