package dev.shortener.it.topology;

import static dev.shortener.redis.RedisOptions.defaults;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Redis is emptied, or gets other data, under a running instance. */
class ReplacedStoreIT {

    private static final String URL = "https://example.com/";
    private static final String META = "shortener:meta";

    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    private final TestClock clock = new TestClock();

    @BeforeEach
    void empty() {
        REDIS.call("FLUSHALL");
    }

    @OnEachAdapter
    void emptiedRedisGetsItsLayoutBackSoThatARestoreReachesTheInstance(Adapter adapter) {
        try (Store store = adapter.connect(REDIS.url(), defaults().withPartitions(4));
                Shortener running = on(store)) {
            Code code = running.shorten(URL).code();
            List<BackupEntry> backup = backupOf(running);

            empty();
            await().until(() -> REDIS.call("HEXISTS", META, "value:secret").equals(1L));

            try (Store same = adapter.connect(REDIS.url());
                    Shortener command = on(same)) {
                assertThat(same.partitions()).isEqualTo(4);
                restore(command, backup);
            }
            assertThat(running.visit(code, Visitor.person().build())).isInstanceOf(Resolution.Redirect.class);
        }
    }

    @OnEachAdapter
    void anotherLayoutOrANewerFormatStopsEveryCallUntilItHasGone(Adapter adapter) {
        try (Store store = adapter.connect(REDIS.url(), defaults().withPartitions(4))) {
            REDIS.call("HSET", META, "partitions", "1", "hashTags", "0");
            assertThatThrownBy(store::checkHealth).hasMessageContaining("replaced by a store with 1 partition");
            assertThatThrownBy(() -> store.ids().lease(1)).hasMessageContaining("Restart it");

            REDIS.call("HSET", META, "format", "3", "partitions", "4", "hashTags", "1");
            assertThatThrownBy(store::checkHealth).hasMessageContaining("format 3");

            REDIS.call("HSET", META, "format", "2");
            Checks.assertWorks(store);
        }
    }

    @Test
    void anotherStoresSecretIsTakenUp() {
        try (Store store = Adapter.JEDIS.connect(REDIS.url());
                Shortener running = on(store)) {
            REDIS.call("HSET", META, "value:secret", "the-secret-of-another-store");

            try (Shortener newer = on(store)) {
                LinkRequest request = LinkRequest.of(URL).reusing();
                Code derived = newer.links().create(request).code();
                await().until(() -> running.links().create(request).code().equals(derived));
            }
        }
    }

    @Test
    void backupFromBeforeTheEmptyingIsNotTakenToBeInTheTotals() {
        try (Store store = Adapter.JEDIS.connect(REDIS.url());
                Shortener running = on(store)) {
            running.visit(running.shorten(URL).code(), Visitor.person().build());
            clock.advance(Duration.ofDays(40));
            List<BackupEntry> backup = backupOf(running);

            empty();
            running.shorten(URL);
            restore(running, backup);

            assertThat(running.statistics().summary().visitors()).isOne();
            assertThat(running.statistics().summary().links()).isEqualTo(2);
        }
    }

    @Test
    void exportAndRestoreFailWhenTheStoreIsEmptiedUnderThem() {
        try (Store store = Adapter.JEDIS.connect(REDIS.url());
                Shortener running = on(store)) {
            List<BackupEntry> backup = backupOf(running);
            Iterator<BackupEntry> export = running.transfer().backup();
            export.next();
            Intake<BackupEntry> restore = running.transfer().restore(false, ImportListener.NONE);
            backup.forEach(entry -> restore.add(1, entry));

            empty();

            assertThatThrownBy(() -> export.forEachRemaining(entry -> {}))
                    .isInstanceOf(StoreUnavailableException.class)
                    .hasMessageContaining("during the export");
            assertThatThrownBy(restore::finish).hasMessageContaining("during the restore");
        }
    }

    @Test
    void mergeAndImportFailWhenTheStoreIsEmptiedUnderThemAndLeaveItEmpty() {
        try (Store store = Adapter.JEDIS.connect(REDIS.url());
                Shortener running = on(store)) {
            running.shorten(URL);
            Intake<BackupEntry> merge = running.transfer().restore(false, ImportListener.NONE);
            backupOf(running).forEach(entry -> merge.add(1, entry));
            Intake<ImportRow> rows = running.transfer().importRows(false, ImportListener.NONE);
            rows.add(1, new ImportRow(new Code("stored"), URL, LinkOptions.none(), null, 1));
            assertThat(rows.flush().imported()).isOne();
            rows.add(2, new ImportRow(new Code("waiting"), URL, LinkOptions.none(), null, 1));

            empty();

            assertThatThrownBy(merge::finish)
                    .isInstanceOf(StoreUnavailableException.class)
                    .hasMessageContaining("during the restore");
            assertThatThrownBy(rows::finish).hasMessageContaining("during the import");
            assertThat(running.transfer().links()).isExhausted();
        }
    }

    private Shortener on(Store store) {
        return Shortener.builder()
                .baseUrl("https://sho.example")
                .store(store)
                .clock(clock)
                .build();
    }

    private static List<BackupEntry> backupOf(Shortener shortener) {
        List<BackupEntry> entries = new ArrayList<>();
        shortener.transfer().backup().forEachRemaining(entries::add);
        return entries;
    }

    private static void restore(Shortener into, List<BackupEntry> backup) {
        Intake<BackupEntry> intake = into.transfer().restore(false, ImportListener.NONE);
        backup.forEach(entry -> intake.add(1, entry));
        assertThat(intake.finish().imported()).isOne();
    }
}
