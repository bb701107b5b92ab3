package dev.shortener.it.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.it.redis.Adapter;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Written;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class OpeningIT extends RawRedis {
    @Test
    void newerFormatIsRefused() {
        open();
        assertThat(redis.hgetAll("shortener:meta"))
                .isEqualTo(Map.of("format", "2", "partitions", "1", "hashTags", "0"));
        redis.hset("shortener:meta", "format", "3");

        assertThatThrownBy(this::open)
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("format 3");
    }

    @Test
    void partitionCountIsFixedByTheFirstUse() {
        open(Adapter.JEDIS, OPTIONS.withPartitions(4));

        assertThat(open().partitions()).isEqualTo(4);
        assertThatThrownBy(() -> open(Adapter.JEDIS, OPTIONS.withPartitions(8)))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("partition count of 4, not 8");
    }

    @Test
    void eachSettingThatCanLoseDataGetsOneWarning() {
        redis.configSet("maxmemory-policy", "allkeys-lru");
        assertThat(warningsOnOpening())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("appendonly yes"),
                        warning -> assertThat(warning).contains("allkeys-lru"));

        redis.configSet(Map.of("maxmemory-policy", "noeviction", "appendonly", "yes"));
        assertThat(warningsOnOpening()).isEmpty();
    }

    @Test
    void namespacesThatLookLikeKeysStayApart() {
        for (String namespace : List.of("", "url", "url:", "shortener", "tag", "a", "a:url")) {
            Store store = open(Adapter.JEDIS, OPTIONS.withNamespace(namespace));
            long before = redis.dbSize();
            int inside =
                    redis.keys(namespace.isEmpty() ? "*" : namespace + ":*").size();
            visit(store, insert(store, link("abc", null)));

            assertThat(store.stats().totals(NOW)).isEqualTo(new LinkTotals(1, 1));
            assertThat(read(store, Scope.SERVICE).visitors()).isEqualTo(1);
            assertThat(redis.keys(namespace.isEmpty() ? "*" : namespace + ":*"))
                    .hasSize(inside + (int) (redis.dbSize() - before));
        }
    }

    @Test
    void fullRedisRefusesNewLinksAndDoesAllElse() {
        Store first = open();
        StoredLink link = insert(first, link("abc", null));
        insert(first, link("brief", Duration.ofHours(1)));
        redis.configSet("maxmemory", "1");
        redis.scriptFlush();

        Store store = open();
        assertThatThrownBy(() -> insert(store, link("new", null))).isInstanceOf(StoreUnavailableException.class);
        assertThat(redis.keys("*#new")).isEmpty();

        store.checkHealth();
        visit(store, link);
        assertThat(store.meta().putIfAbsent("zone", "UTC")).isEqualTo("UTC");
        assertThat(store.urls()
                        .find(List.of(new Code("abc")), NOW)
                        .get(0)
                        .link()
                        .visitors())
                .isEqualTo(1);
        assertThat(read(store, Scope.SERVICE).uniqueVisitors()).isEqualTo(1);
        assertThat(store.stats().mostViewed(10, NOW)).hasSize(1);
        assertThat(store.urls().page(null, 10, NOW).items()).hasSize(2);

        Tombstone tombstone = new Tombstone(link.code(), null, null, "request", NOW.plusSeconds(600));
        assertThat(store.urls().delete(link.code(), link.version(), tombstone, NOW))
                .isEqualTo(Written.DONE);
        store.urls().sweep(100, NOW.plus(Duration.ofDays(3)));
        assertThat(redis.keys("url*")).isEmpty();
    }

    private List<String> warningsOnOpening() {
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.shortener.redis.internal.RedisStore");
        logger.setFilter(entry -> !warnings.add(entry.getMessage()));
        try {
            open(Adapter.JEDIS, OPTIONS.withPartitions(4));
        } finally {
            logger.setFilter(null);
        }
        return warnings;
    }
}
