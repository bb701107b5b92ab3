package dev.shortener.it.upgrade;

import static dev.shortener.it.upgrade.Formats.assertFirstFormat;
import static dev.shortener.it.upgrade.Formats.assertRefusesEveryCall;
import static dev.shortener.it.upgrade.Formats.assertSecondFormat;
import static dev.shortener.it.upgrade.Formats.assertWhole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.contract.internal.Race;
import dev.shortener.it.format.RedisDump;
import dev.shortener.it.format.Sample;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisCluster;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedisUpgradeIT {
    private static final String META = "shortener:meta";

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @BeforeEach
    void loadFormatOne() throws IOException {
        load("redis");
    }

    @ParameterizedTest
    @CsvSource({"JEDIS, redis", "JEDIS, redis-partitioned", "REDISSON, redis", "SPRINGDATA, redis-partitioned"})
    void formatOneIsWholeBeforeAndAfterTheUpgrade(Adapter adapter, String fixture) throws IOException {
        load(fixture);
        RedisOptions options = fixture.equals("redis") ? RedisOptions.defaults() : Sample.PARTITIONED;
        List<BackupEntry> before;
        try (Store store = adapter.connect(REDIS.url(), options)) {
            before = assertWhole(store, fixture);
            assertFirstFormat(store);

            store.upgrade();
            assertThat(store.records()).isPresent();
            store.upgrade();
        }

        try (Store store = adapter.connect(REDIS.url(), options)) {
            assertSecondFormat(store);
            assertThat(assertWhole(store, fixture)).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    @Test
    void openingWritesNothingAndTheUpgradeWritesOneField() {
        long writes = writes();
        try (Store store = open()) {
            assertFirstFormat(store);
            assertThat(writes()).isEqualTo(writes);

            store.upgrade();
            store.upgrade();
            assertThat(writes()).isEqualTo(writes + 1);
        }
    }

    @Test
    void runningStoreFollowsAnUpgradeByAnotherAtItsNextCheck() {
        try (Store running = open();
                Store command = open()) {
            command.upgrade();

            assertThat(running.records()).isEmpty();
            assertSecondFormat(running);
        }
    }

    @Test
    void racingUpgradesAndChecksNeverTakeTheRecordsAwayAgain() {
        try (Store store = open()) {
            List<String> warnings = warningsDuring(() -> Race.run(8, thread -> {
                for (int i = 0; i < 50; i++) {
                    boolean had = store.records().isPresent();
                    if (thread < 2 && i == 25) {
                        store.upgrade();
                    }
                    store.checkFormat();
                    assertThat(store.records().isPresent() || !had).isTrue();
                }
                return thread;
            }));

            assertThat(warnings).isEmpty();
            assertSecondFormat(store);
        }
    }

    @Test
    void clusterIsUpgradedThroughEachClient() {
        try (RedisCluster cluster = RedisCluster.start(1)) {
            for (Adapter adapter : Adapter.values()) {
                String format = adapter + ":" + META + " format 1 partitions 16 hashTags 1";
                cluster.nodes().get(0).call("HSET", format.split(" ", -1));
                try (Store store =
                        adapter.connect(cluster.url(), RedisOptions.defaults().withNamespace(adapter.toString()))) {
                    assertFirstFormat(store);
                    store.upgrade();
                    assertSecondFormat(store);
                }
            }
        }
    }

    @Test
    void newerFormatStopsEveryCallUntilItHasGone() {
        try (Store store = open()) {
            store.upgrade();

            REDIS.call("HSET", META, "format", "3");
            assertRefusesEveryCall(store, "has format 3");

            REDIS.call("HSET", META, "format", "2");
            assertSecondFormat(store);
        }
    }

    @Test
    void emptiedRedisGetsBackTheFormatThatTheInstanceLastSaw() {
        try (Store store = open()) {
            REDIS.call("FLUSHALL");
            assertFirstFormat(store);

            try (Store command = open()) {
                assertFirstFormat(command);
                command.upgrade();
            }
            assertSecondFormat(store);

            REDIS.call("FLUSHALL");
            assertSecondFormat(store);
        }
    }

    @Test
    void lostUpgradeIsFollowedWithOneWarningAndTheRecordsReturnWithTheNext() {
        try (Store store = open()) {
            store.upgrade();
            RecordRepository records = store.records().orElseThrow();
            records.insert(List.of(Formats.RECORD), Sample.SAVED);

            REDIS.call("HSET", META, "format", "1");
            List<String> warnings = warningsDuring(() -> {
                assertFirstFormat(store);
                assertFirstFormat(store);
            });

            assertThat(warnings).singleElement().asString().contains("gone back from format 2 to format 1");
            assertThatThrownBy(() -> records.insert(List.of(Formats.RECORD), Sample.SAVED))
                    .hasMessageContaining("holds no records");

            store.upgrade();
            assertThat(records.page("thing", null, 10, Sample.SAVED).items()).containsExactly(Formats.RECORD);
        }
    }

    private static void load(String fixture) throws IOException {
        RedisDump.load(Formats.FIXTURES.resolve(fixture + ".tsv"), REDIS);
    }

    private static Store open() {
        return Adapter.JEDIS.connect(REDIS.url());
    }

    private static long writes() {
        return Long.parseLong(REDIS.info("rdb_changes_since_last_save"));
    }

    private static List<String> warningsDuring(Runnable work) {
        return Warnings.during("dev.shortener.redis.internal.RedisStore", work);
    }
}
