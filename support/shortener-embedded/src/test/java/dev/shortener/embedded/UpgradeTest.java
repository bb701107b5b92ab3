package dev.shortener.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.store.Store;
import dev.shortener.store.StoreFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class UpgradeTest {
    private static final StoreFormat OLD = new StoreFormat(1, 2);
    private static final StoreFormat NEW = new StoreFormat(2, 2);

    @TempDir
    Path folder;

    private Path file;

    /** Reads the file once, says so, and then sits idle outside any transaction until its input ends. */
    static final class IdleReader {
        private IdleReader() {}

        public static void main(String[] arguments) throws IOException {
            try (FileConnection sql = new FileConnection(Path.of(arguments[0]))) {
                System.out.println(sql.number("PRAGMA user_version"));
                System.in.readAllBytes();
            }
        }
    }

    /** Dies just before the migration's commit, with so much written that some of it has reached the log. */
    static final class CrashingMigration {
        static final int STATUS = 42;

        private CrashingMigration() {}

        public static void main(String[] arguments) {
            FileUpgrade.attempt(Path.of(arguments[0]), sql -> {
                Schema.migrate(sql, 1);
                sql.run("INSERT INTO records VALUES ('kind', 'name', 'v1', NULL, zeroblob(20000000))");
                Runtime.getRuntime().halt(STATUS);
            });
        }
    }

    @BeforeEach
    void writeFormatOne() throws IOException {
        file = DataFile.in(folder);
        try (FileConnection sql = new FileConnection(file);
                InputStream schema = requireNonNull(Schema.class.getResourceAsStream("format-1.sql"))) {
            sql.useWriteAheadLog();
            sql.script(new String(schema.readAllBytes(), UTF_8));
            sql.script("PRAGMA application_id = 0x53687274; PRAGMA user_version = 1");
            sql.run("INSERT INTO meta VALUES ('name', 'value')");
        }
    }

    @Test
    void idleProcessPreventsTheMigrationUntilItIsKilled() throws Exception {
        Process other = start(IdleReader.class);
        try {
            assertThat(other.inputReader().readLine()).isEqualTo("1");
            try (Store store = EmbeddedStore.open(folder)) {
                assertServes(store, OLD);
                assertThatThrownBy(store::upgrade).hasMessageContaining("Stop that process");
                assertServes(store, OLD);

                other.destroyForcibly().waitFor();
                store.upgrade();
                assertServes(store, NEW);
            }
        } finally {
            other.destroyForcibly().waitFor();
        }
    }

    @Test
    void anotherStoreInThisProcessPreventsTheMigrationToo() {
        try (Store first = EmbeddedStore.openExisting(folder);
                Store second = EmbeddedStore.open(folder)) {
            assertServes(first, OLD);
            assertServes(second, OLD);
        }
    }

    @Test
    void crashInTheMigrationLeavesFormatOneWhole() throws Exception {
        assertThat(start(CrashingMigration.class).waitFor()).isEqualTo(CrashingMigration.STATUS);
        assertThat(Files.size(Path.of(file + "-wal"))).isGreaterThan(1_000_000);

        try (Store store = EmbeddedStore.openExisting(folder)) {
            assertServes(store, OLD);
        }
        assertThat(rowsIn("sqlite_schema WHERE name = 'records'")).isZero();
        assertThat(rowsIn("pragma_integrity_check WHERE integrity_check != 'ok'"))
                .isZero();
        try (Store store = EmbeddedStore.open(folder)) {
            assertServes(store, NEW);
        }
    }

    @Test
    void migrationThatFailsHalfWayIsUndoneAndTheStoreServesOn() {
        try (FileConnection sql = new FileConnection(file)) {
            sql.script("CREATE TABLE records_by_lapse (inTheWay)");
        }

        try (Store store = EmbeddedStore.open(folder)) {
            assertThatThrownBy(store::upgrade).hasMessageContaining("records_by_lapse");
            assertServes(store, OLD);
        }
        assertThat(rowsIn("sqlite_schema WHERE name = 'records'")).isZero();
    }

    @Test
    void callsOnTheSameStoreWaitOutItsUpgrade() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try (Store store = EmbeddedStore.openExisting(folder)) {
            Callable<Integer> leasing = () -> {
                int leased = 0;
                for (; store.records().isEmpty(); leased++) {
                    if (store.ids().lease(1) == 100) {
                        store.upgrade();
                    }
                }
                return leased;
            };
            long leased = 0;
            for (Future<Integer> each : threads.invokeAll(Collections.nCopies(3, leasing))) {
                leased += each.get();
            }
            assertThat(store.ids().lease(0)).isEqualTo(leased);
        } finally {
            threads.shutdownNow();
        }
    }

    private static void assertServes(Store store, StoreFormat format) {
        assertThat(store.records().isPresent()).isEqualTo(format.equals(NEW));
        assertThat(store.checkFormat()).isEqualTo(format);
        assertThat(store.meta().get("name")).contains("value");
        assertThat(store.urls().sweep(10, Samples.NOW)).isFalse();
        store.checkHealth();
    }

    private long rowsIn(String table) {
        try (FileConnection sql = new FileConnection(file)) {
            return sql.number("SELECT count(*) FROM " + table);
        }
    }

    private Process start(Class<?> program) throws IOException {
        return JavaProcess.of(program, folder, file).start();
    }
}
