package dev.shortener.it.topology;

import static dev.shortener.redis.RedisOptions.defaults;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisCluster;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.redis.Scratch;
import dev.shortener.it.redis.Setup;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Store;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A sharded Redis behind one endpoint. A one-node Cluster is like one to a user who may not run CLUSTER. */
class ShardedIT {

    @AutoClose
    private static final RedisCluster CLUSTER =
            RedisCluster.start(1, Setup.of("user app on >app-secret ~* +@all -cluster"));

    private static final RedisServer NODE = CLUSTER.nodes().get(0);

    @OnEachAdapter
    void newStoreGetsHashTags(Adapter adapter) {
        try (Store store = adapter.connect(NODE.url(), in("new-" + adapter))) {
            assertThat(store.partitions()).isEqualTo(16);
            assertServes(store);
        }
    }

    @OnEachAdapter
    void storeThatWasTakenForASingleServerIsLaidOutAgainAndKeepsItsValues(Adapter adapter) {
        markAsSingle("marked-" + adapter);

        try (Store store = adapter.connect(NODE.url(), in("marked-" + adapter))) {
            assertServes(store);
            assertThat(store.meta().get("kept")).contains("yes");
            assertThat(store.checkFormat().current()).isOne();
        }
    }

    @Test
    void singleServersLinksAreNeverHiddenByANewLayout() {
        markAsSingle("used");
        NODE.call("SET", "used:total_urls", "1");

        Checks.assertRefusal(Adapter.JEDIS, NODE.url(), in("used")).contains("laid out for a single server");
    }

    @Test
    void healthFailsWhenRedisIsShardedUnderAnOpenStore() {
        try (RedisServer redis = RedisServer.start();
                Store store = Adapter.JEDIS.connect(redis.url())) {
            store.checkHealth();

            redis.restartWith("--cluster-enabled", "yes", "--cluster-port", Integer.toString(Scratch.port()));
            redis.call("CLUSTER", "ADDSLOTSRANGE", "0", "16383");

            await().atMost(Checks.PATIENCE)
                    .untilAsserted(() -> assertThatThrownBy(store::checkHealth).hasMessageContaining("is sharded"));
        }
    }

    private static void markAsSingle(String namespace) {
        NODE.call(
                "HSET", (namespace + ":shortener:meta format 1 partitions 1 hashTags 0 value:kept yes").split(" ", -1));
    }

    private static RedisOptions in(String namespace) {
        return defaults().withUsername("app").withPassword("app-secret").withNamespace(namespace);
    }

    private static void assertServes(Store store) {
        try (Shortener shortener =
                Shortener.builder().baseUrl("https://sho.example").store(store).build()) {
            shortener.checkHealth();
            assertThat(shortener.visit(
                            shortener.shorten("https://example.com/").code(),
                            Visitor.person().build()))
                    .isInstanceOf(Resolution.Redirect.class);
        }
    }
}
