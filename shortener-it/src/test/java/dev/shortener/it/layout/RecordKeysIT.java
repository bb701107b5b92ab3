package dev.shortener.it.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.StoreUnavailableException;
import dev.shortener.it.redis.Adapter;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RecordKeysIT extends RawRedis {
    @Test
    void recordIsAStringWithATtlAndAnEntryInEachIndex() {
        RecordRepository records = open().records().orElseThrow();
        records.insert(List.of(record("a", "v1", NOW.plusSeconds(3600))), NOW);

        assertThat(redis.get("record#mark:a".getBytes(StandardCharsets.UTF_8)))
                .asString(StandardCharsets.ISO_8859_1)
                .isEqualTo("v1,1000003600000,by\u00ffme\u00ff");
        assertThat(redis.ttl("record#mark:a")).isBetween(3300L, 3600L);
        assertThat(redis.zrange("records", 0, -1)).containsExactly("mark:a");
        assertThat(redis.zscore("records_by_lapse", "mark:a")).isEqualTo(1_000_003_600_000d);

        records.replace(record("a", "v2", null), "v1", NOW);
        assertThat(redis.ttl("record#mark:a")).isEqualTo(-1);
        assertThat(redis.exists("records_by_lapse")).isFalse();
    }

    @Test
    void lapsedRecordGoesByItsTtlAndASweepClearsTheIndexes() {
        Store store = open();
        store.records().orElseThrow().insert(List.of(record("a", "v1", NOW.plusMillis(50))), NOW);

        await().untilAsserted(() -> assertThat(redis.keys("record*")).containsOnly("records", "records_by_lapse"));
        store.urls().sweep(100, NOW.plusSeconds(1));

        assertThat(redis.keys("record*")).isEmpty();
    }

    @Test
    void recordsOfOneKindSpreadOverThePartitionsByAHashThatNeverChanges() {
        open(Adapter.JEDIS, OPTIONS.withPartitions(4))
                .records()
                .orElseThrow()
                .insert(
                        IntStream.range(0, 200)
                                .mapToObj(i -> record("r" + i, "v1", null))
                                .toList(),
                        NOW);

        assertThat(redis.keys("*}records")).hasSize(4).allMatch(index -> redis.zcard(index) > 30);
        assertThat(redis.keys("*#mark:r0")).containsExactly("{b3k}record#mark:r0");
    }

    @Test
    void idleSweepIsOneScriptForEachPartition() {
        Store store = open(Adapter.JEDIS, OPTIONS.withPartitions(4));
        store.records().orElseThrow().insert(List.of(record("a", "v1", NOW.plusSeconds(3600))), NOW);
        store.urls().sweep(100, NOW);
        redis.configResetStat();

        store.urls().sweep(100, NOW);

        assertThat(redis.info("commandstats")).contains("cmdstat_evalsha:calls=4,");
    }

    @Test
    void fullRedisIsUpgradedAndTakesOnlyTheRecordsThatMustGoIn() {
        redis.hset("shortener:meta", Map.of("format", "1", "partitions", "1", "hashTags", "0"));
        redis.configSet("maxmemory", "1");
        Store store = open();
        store.upgrade();
        RecordRepository records = store.records().orElseThrow();

        assertThatThrownBy(() -> records.insert(List.of(record("c", "v1", null)), NOW))
                .isInstanceOf(StoreUnavailableException.class);
        records.insertEvenIfFull(record("a", "v1", null), NOW);
        records.insertEvenIfFull(record("b", "v1", NOW.plusSeconds(600)), NOW);
        assertThat(records.replace(record("a", "v2", null), "v1", NOW)).isEqualTo(Written.DONE);
        assertThat(records.page("mark", null, 10, NOW).items()).hasSize(2);
        assertThat(records.delete("mark", "a", "v2", NOW)).isEqualTo(Written.DONE);
        store.urls().sweep(100, NOW.plusSeconds(600));

        assertThat(redis.keys("record*")).isEmpty();
    }

    private static StoredRecord record(String name, String version, @Nullable Instant until) {
        return new StoredRecord("mark", name, version, Map.of("by", "me"), until);
    }
}
