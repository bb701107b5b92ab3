package dev.shortener.it.upgrade;

import static dev.shortener.it.upgrade.Formats.assertFirstFormat;
import static dev.shortener.it.upgrade.Formats.assertRefusesEveryCall;
import static dev.shortener.it.upgrade.Formats.assertSecondFormat;
import static dev.shortener.it.upgrade.Formats.assertWhole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.embedded.EmbeddedStore;
import dev.shortener.it.service.Service;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedUpgradeIT {
    private static final Path FIXTURE = Formats.FIXTURES.resolve("shortener.db");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void copyFormatOne() throws IOException {
        file = Files.copy(FIXTURE, folder.resolve("shortener.db"));
    }

    @Test
    void formatOneIsWholeAsItIsAndAfterOpeningHasMigratedIt() throws IOException {
        List<BackupEntry> before;
        try (Store store = EmbeddedStore.openExisting(folder)) {
            before = assertWhole(store, "embedded");
            assertFirstFormat(store);
        }

        try (Store store = EmbeddedStore.open(folder)) {
            assertSecondFormat(store);
            assertThat(assertWhole(store, "embedded")).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    @Test
    void storeThatWasOpenedAsItIsMigratesWhenAskedAndGoesOn() throws IOException {
        try (Store store = EmbeddedStore.openExisting(folder)) {
            List<BackupEntry> before = assertWhole(store, "embedded");

            assertThat(warningsDuring(store::upgrade)).isEmpty();
            assertThat(store.records()).isPresent();
            store.upgrade();

            assertSecondFormat(store);
            assertThat(assertWhole(store, "embedded")).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    @Test
    void anotherProcessWithTheFileOpenPreventsTheMigration() {
        Service service;
        try (Store holder = EmbeddedStore.openExisting(folder)) {
            service = Service.start(Map.of("SHORTENER_DATA_DIR", folder.toString()));
            assertFirstFormat(holder);
        }

        try (service) {
            assertThat(service.output()).containsOnlyOnce("The embedded store stays in format 1");
            assertThat(warningsDuring(() -> EmbeddedStore.open(folder).close()))
                    .singleElement()
                    .asString()
                    .contains("stays in format 1", "another process has it open");

            try (Store store = EmbeddedStore.openExisting(folder)) {
                assertThatThrownBy(store::upgrade)
                        .isInstanceOf(StoreUnavailableException.class)
                        .hasMessageContaining("Stop that process");
                assertFirstFormat(store);

                service.terminate();
                store.upgrade();
                assertSecondFormat(store);
            }
        }
    }

    @Test
    void newerFormatOrAnotherProgramsIdStopsEveryCallUntilItHasGone() throws SQLException {
        try (Store store = EmbeddedStore.open(folder);
                Connection other = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = other.createStatement()) {
            statement.execute("PRAGMA user_version = 3");
            assertRefusesEveryCall(store, "has format 3");
            statement.execute("PRAGMA user_version = 2");
            assertSecondFormat(store);

            statement.execute("PRAGMA application_id = 7");
            assertRefusesEveryCall(store, "is not a Shortener database");
            statement.execute("PRAGMA application_id = 0x53687274");
            assertSecondFormat(store);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open file cannot be replaced")
    void olderFileThatIsMovedInIsMigratedOnlyByAStoreThatWasOpenedToServe() throws IOException {
        try (Store serving = EmbeddedStore.open(folder)) {
            moveFormatOneIn();
            assertSecondFormat(serving);
        }
        try (Store command = EmbeddedStore.openExisting(folder)) {
            moveFormatOneIn();
            assertFirstFormat(command);
        }
    }

    private void moveFormatOneIn() throws IOException {
        Files.move(Files.copy(FIXTURE, folder.resolve("copy")), file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static List<String> warningsDuring(Runnable work) {
        return Warnings.during("dev.shortener.embedded.Database", work);
    }
}
