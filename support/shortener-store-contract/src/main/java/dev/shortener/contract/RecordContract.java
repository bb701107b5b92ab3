package dev.shortener.contract;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.RecordRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class RecordContract extends RecordCalls {
    @Test
    void newStoreHasTheNewestFormatAndAnUpgradeChangesNothing() {
        StoredRecord record = saved(record("a"));
        assertThat(store.checkFormat().isUpgradable()).isFalse();

        open().upgrade();

        assertThat(findRecord("a")).contains(record);
    }

    @Test
    void recordComesBackExactlyAndOutlivesTheStoreThatWroteIt() {
        List<StoredRecord> all = saved(Stream.of(
                new StoredRecord(KIND, "bare", "v", Map.of(), null),
                new StoredRecord(KIND, "full", "-_09az", Map.of("a", ",1,\t\n\0ÿ😀", "B", " "), minute(10)),
                new StoredRecord(KIND, "far", "1", Map.of(), minute(4_000_000_000L))));
        reopen();

        assertThat(records().find(KIND, List.of("bare", "full", "far", "absent", "bare"), now))
                .isEqualTo(byName(all));
    }

    @Test
    void emptyBatchesGiveEmptyAnswers() {
        assertThat(records().insert(List.of(), now)).isEmpty();
        assertThat(records().find(KIND, List.of(), now)).isEmpty();
    }

    @Test
    void firstRecordKeepsItsNameAlsoWithinOneBatchAndOnARepeat() {
        StoredRecord earlier = saved(record("a"));
        StoredRecord first = record("b");
        StoredRecord otherKind = record("other", "a", null);
        List<StoredRecord> batch = List.of(first, record("a"), otherKind, record("b"));

        assertThat(records().insert(batch, now)).containsExactly(first, earlier, otherKind, first);
        assertThat(records().insert(batch, now)).containsExactly(first, earlier, otherKind, first);
        assertThat(paged(KIND, 10)).containsExactly(earlier, first);
    }

    @Test
    void replaceNeedsTheStoredVersionAndIsSafeToRepeat() {
        StoredRecord old = saved(record("a"));
        StoredRecord next = new StoredRecord(KIND, "a", Draft.randomId(), Map.of("other", "value"), null);

        assertThat(records().replace(next, "stale", now)).isEqualTo(Written.CHANGED);
        assertThat(findRecord("a")).contains(old);
        assertThat(records().replace(next, old.version(), now)).isEqualTo(Written.DONE);
        assertThat(records().replace(next, old.version(), now)).isEqualTo(Written.DONE);
        assertThat(records().replace(record("a"), old.version(), now)).isEqualTo(Written.CHANGED);
        assertThat(records().replace(record("b"), old.version(), now)).isEqualTo(Written.GONE);
        assertThat(paged(KIND, 10)).containsExactly(next);
    }

    @Test
    void deleteNeedsTheStoredVersionAndFreesTheName() {
        StoredRecord old = saved(record("a"));

        assertThat(records().delete(KIND, "a", "stale", now)).isEqualTo(Written.CHANGED);
        assertThat(records().delete("other", "a", old.version(), now)).isEqualTo(Written.GONE);
        assertThat(records().delete(KIND, "a", old.version(), now)).isEqualTo(Written.DONE);
        assertThat(records().delete(KIND, "a", old.version(), now)).isEqualTo(Written.GONE);
        assertThat(paged(KIND, 10)).isEmpty();

        StoredRecord next = saved(record("a"));
        assertThat(findRecord("a")).contains(next);
    }

    @Test
    void racingInsertsAgreeOnOneRecordForEachName() {
        List<Store> instances = instances();

        List<List<StoredRecord>> seen = race(
                8,
                thread -> instances
                        .get(thread % 2)
                        .records()
                        .orElseThrow()
                        .insert(numbered(100, null).toList(), now));

        assertThat(seen).containsOnly(paged(KIND, 1000));
        assertThat(seen.get(0)).hasSize(100);
    }

    @Test
    void racingReplacesLoseNoUpdate() {
        List<Store> instances = instances();
        saved(counter(0));

        race(6, thread -> {
            RecordRepository records = instances.get(thread % 2).records().orElseThrow();
            for (int added = 0; added < 20; ) {
                StoredRecord old = requireNonNull(
                        records.find(KIND, List.of("counter"), now).get("counter"));
                StoredRecord next = counter(Integer.parseInt(old.attributes().get("count")) + 1);
                added += records.replace(next, old.version(), now) == Written.DONE ? 1 : 0;
            }
            return thread;
        });

        assertThat(findRecord("counter").orElseThrow().attributes()).containsEntry("count", "120");
    }

    @Test
    void fullBatchOfLargeRecordsComesBackWhole() {
        List<StoredRecord> all = saved(IntStream.range(0, FULL_BATCH)
                .mapToObj(i -> new StoredRecord(
                        KIND,
                        "r%05d".formatted(i),
                        Draft.randomId(),
                        Map.of("text", "é".repeat(i % 64 == 0 ? 250_000 : 4000) + i),
                        null)));
        List<String> names = all.stream().map(StoredRecord::name).toList();

        assertThat(records().find(KIND, names, now)).isEqualTo(byName(all));
        assertThat(records().insert(numbered(FULL_BATCH, null).toList(), now)).isEqualTo(all);
        assertThat(paged(KIND, 1000)).isEqualTo(all);
    }

    private static StoredRecord counter(int count) {
        return new StoredRecord(KIND, "counter", Draft.randomId(), Map.of("count", Integer.toString(count)), null);
    }

    private static Map<String, StoredRecord> byName(List<StoredRecord> records) {
        return records.stream().collect(toMap(StoredRecord::name, identity()));
    }
}
