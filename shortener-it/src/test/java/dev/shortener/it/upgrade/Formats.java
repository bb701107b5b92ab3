package dev.shortener.it.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.Links;
import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.format.Sample;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.Summary;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoreFormat;
import dev.shortener.store.StoredRecord;
import dev.shortener.transfer.BackupEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** What the tests of this package ask of a store in each format. */
final class Formats {
    static final Path FIXTURES = Path.of("src/test/resources/format-1");
    private static final StoreFormat FIRST = new StoreFormat(1, 2);
    private static final StoreFormat SECOND = new StoreFormat(2, 2);
    static final StoredRecord RECORD = new StoredRecord("thing", "a", "v1", Map.of(), null);

    private Formats() {}

    /** Checks that the store serves the fixture of this name, and returns all that a backup finds in it. */
    static List<BackupEntry> assertWhole(Store store, String fixture) throws IOException {
        JsonNode known =
                new ObjectMapper().readTree(FIXTURES.resolve(fixture + ".json").toFile());
        try (Shortener shortener = Sample.open(store, new TestClock(Sample.SAVED))) {
            Links maker = shortener.links(
                    shortener.credentials().authenticate(known.get("key").asText()));
            Links owner = shortener.links(
                    shortener.credentials().authenticate(known.get("token").asText()));
            assertThat(maker.list(LinkQuery.all()).links()).hasSize(4);
            assertThat(owner.get(new Code("Menu")).target().value()).isEqualTo(Sample.URL);
            assertThat(shortener.statistics().summary()).isEqualTo(new Summary(50, 6, 4, 3));

            List<BackupEntry> entries = new ArrayList<>();
            shortener.transfer().backup().forEachRemaining(entries::add);
            // Each backup's header has a new id.
            entries.removeIf(BackupEntry.Header.class::isInstance);
            return entries;
        }
    }

    static void assertFirstFormat(Store store) {
        assertThat(store.checkFormat()).isEqualTo(FIRST);
        assertThat(store.records()).isEmpty();
    }

    /** Leaves the store without {@link #RECORD}, so that its backup is as before. */
    static void assertSecondFormat(Store store) {
        assertThat(store.checkFormat()).isEqualTo(SECOND);
        RecordRepository records = store.records().orElseThrow();
        records.insert(List.of(RECORD), Sample.SAVED);
        assertThat(records.page(RECORD.kind(), null, 10, Sample.SAVED).items()).containsExactly(RECORD);
        records.delete(RECORD.kind(), RECORD.name(), RECORD.version(), Sample.SAVED);
    }

    /** The format check fails with this reason, and after it a call on each port does. */
    static void assertRefusesEveryCall(Store store, String reason) {
        RecordRepository records = store.records().orElseThrow();
        List<ThrowingCallable> calls = List.of(
                store::checkFormat,
                () -> store.urls().find(List.of(new Code("Menu")), Sample.SAVED),
                () -> store.urls().sweep(10, Sample.SAVED),
                () -> store.stats().totals(Sample.SAVED),
                () -> store.ids().lease(1),
                () -> store.keys().all(),
                () -> store.meta().put("name", "value"),
                () -> records.insert(List.of(RECORD), Sample.SAVED),
                store::checkHealth,
                store::upgrade);
        assertThat(calls)
                .allSatisfy(call -> assertThatThrownBy(call)
                        .isInstanceOf(StoreUnavailableException.class)
                        .hasMessageContaining(reason));
    }
}
