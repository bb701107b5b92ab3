package dev.shortener.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class FaultTest extends DatabaseCase {
    /** Inserts and visits links 0, 1, 2 and so on for a minute at most, and prints each number once it is acknowledged. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] arguments) {
            try (Store store = EmbeddedStore.open(Path.of(arguments[0]))) {
                Instant end = Instant.now().plusSeconds(60);
                for (int i = 0; Instant.now().isBefore(end); i++) {
                    Samples.insert(store, Samples.link("c" + i, null));
                    Samples.visit(store, "c" + i, i + 1L, Set.of());
                    System.out.println(i);
                }
            }
        }
    }

    @Test
    void writesOfTwoProcessesMixAndSurviveAKill() throws Exception {
        Path output = folder.resolve("acknowledged");
        Process writer = JavaProcess.of(Writer.class, folder, folder)
                .redirectOutput(output.toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.size(output) > 0);
            for (int i = 0; i < 20; i++) {
                assertThat(store.ids().lease(1)).isEqualTo(i);
            }
            store.close();
            long size = Files.size(output);
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.size(output) > size + 500);
        } finally {
            writer.destroyForcibly().waitFor();
        }
        long acknowledged = Files.readAllLines(output).size();

        open();

        long visitors = Samples.read(store, Scope.SERVICE).visitors();
        assertThat(visitors).isBetween(acknowledged, acknowledged + 1);
        assertThat(rowsIn("links"))
                .isBetween(acknowledged, acknowledged + 1)
                .isEqualTo(store.stats().totals(Samples.NOW).created());
        assertThat(rowsIn("scopes WHERE id > 0 AND visitors = 1")).isEqualTo(visitors);
        assertThat(store.ids().lease(0)).isEqualTo(20);
        assertThat(rowsIn("pragma_integrity_check WHERE integrity_check != 'ok'"))
                .isZero();
    }

    @Test
    void fullDiskLeavesNothingHalfWrittenAndTheStoreRecovers() {
        Samples.insert(store, Samples.link("a", null));
        StoredLink[] links = IntStream.range(0, 256)
                .mapToObj(i -> Samples.link("c" + i, null))
                .toArray(StoredLink[]::new);
        Set<Long> addresses = new Random(1).longs(5000).boxed().collect(Collectors.toSet());
        long pages = database.read(sql -> sql.number("PRAGMA page_count"));
        database.write(sql -> sql.number("PRAGMA max_page_count = " + (pages + 2)));

        assertThatThrownBy(() -> Samples.insert(store, links))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageEndingWith("the disk is full.");
        assertThatThrownBy(() -> Samples.visit(store, "a", 1, addresses)).isInstanceOf(StoreUnavailableException.class);
        assertThat(store.stats().totals(Samples.NOW)).isEqualTo(new LinkTotals(1, 1));
        assertThat(List.of(rowsIn("scopes"), rowsIn("addresses"), rowsIn("receipts")))
                .containsOnly(0L);

        database.write(sql -> sql.number("PRAGMA max_page_count = 1000000"));
        Samples.insert(store, links);
        Samples.visit(store, "a", 1, addresses);
        assertThat(store.stats().totals(Samples.NOW)).isEqualTo(new LinkTotals(257, 257));
        assertThat(Samples.read(store, Scope.SERVICE).uniqueVisitors()).isEqualTo(5000);
    }

    @Test
    void readersNeitherWaitForAWriterNorSeeItsWork() {
        store.meta().put("name", "before");

        Optional<String> seen = database.write(sql -> {
            sql.run("UPDATE meta SET value = 'after'");
            return store.meta().get("name");
        });

        assertThat(seen).contains("before");
        assertThat(store.meta().get("name")).contains("after");
    }

    @Test
    void writerGivesUpOnALockThatIsNeverReleased() {
        try (Store other = EmbeddedStore.open(folder)) {
            database.change(sql -> assertThatThrownBy(other::checkHealth)
                    .isInstanceOf(StoreUnavailableException.class)
                    .hasMessageEndingWith("is locked by another process."));

            assertThat(other.ids().lease(1)).isZero();
        }
    }
}
