package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Page;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.StoredRecord;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;

/** Short ways to call the record port. */
abstract class RecordCalls extends PortCalls {
    static final String KIND = "thing";

    @BeforeEach
    final void needsRecords() {
        assumePort(store.records(), "records");
    }

    RecordRepository records() {
        return store.records().orElseThrow();
    }

    /** A record that never lapses, with a new version each time. */
    static StoredRecord record(String name) {
        return record(KIND, name, null);
    }

    static StoredRecord record(String kind, String name, @Nullable Instant until) {
        return new StoredRecord(kind, name, Draft.randomId(), Map.of("of", kind + " " + name), until);
    }

    /** Records whose names sort in the order in which they come. */
    static Stream<StoredRecord> numbered(int count, @Nullable Instant until) {
        return IntStream.range(0, count).mapToObj(i -> record(KIND, "r%05d".formatted(i), until));
    }

    StoredRecord saved(StoredRecord record) {
        return saved(Stream.of(record)).get(0);
    }

    /** Inserts records whose names are free. */
    List<StoredRecord> saved(Stream<StoredRecord> records) {
        List<StoredRecord> all = records.toList();
        for (int from = 0; from < all.size(); from += FULL_BATCH) {
            List<StoredRecord> batch = all.subList(from, Math.min(all.size(), from + FULL_BATCH));
            assertThat(records().insert(batch, now)).isEqualTo(batch);
        }
        return all;
    }

    Optional<StoredRecord> findRecord(String name) {
        return Optional.ofNullable(records().find(KIND, List.of(name), now).get(name));
    }

    List<StoredRecord> paged(String kind, int pageSize) {
        return walk((@Nullable String after) -> {
            Page<StoredRecord, String> page = records().page(kind, after, pageSize, now);
            assertThat(page.items()).hasSizeLessThanOrEqualTo(pageSize);
            return page;
        });
    }
}
