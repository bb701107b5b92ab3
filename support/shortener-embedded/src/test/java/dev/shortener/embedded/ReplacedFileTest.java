package dev.shortener.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.store.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open file can be neither deleted nor replaced")
class ReplacedFileTest extends DatabaseCase {

    private Path file;

    @BeforeEach
    void write() {
        file = folder.resolve("shortener.db");
        store.meta().put("name", "first");
    }

    @Test
    void deletedFileTakesNoWriteAndIsNotMadeAgain() throws IOException {
        Files.delete(file);

        assertThatThrownBy(() -> store.meta().put("name", "lost")).hasMessage("There is no store at " + file + ".");
        assertThatThrownBy(store::checkHealth).hasMessageContaining("no store");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void storeThatIsMadeInTheDeletedOnesPlaceIsFollowed() throws IOException {
        Files.delete(file);

        try (Store command = EmbeddedStore.open(folder)) {
            command.meta().put("name", "second");
            assertThat(store.meta().get("name")).contains("second");
            store.meta().put("name", "third");
            assertThat(command.meta().get("name")).contains("third");
        }
    }

    @Test
    void fileThatIsMovedInIsFollowedWithoutTheOldOnesLog() throws IOException {
        Path elsewhere = folder.resolve("elsewhere");
        try (Store other = EmbeddedStore.open(elsewhere)) {
            other.meta().put("name", "second");
        }

        Files.move(elsewhere.resolve("shortener.db"), file, StandardCopyOption.ATOMIC_MOVE);

        assertThat(store.meta().get("name")).contains("second");
        assertThat(rowsIn("pragma_integrity_check WHERE integrity_check != 'ok'"))
                .isZero();
    }

    @Test
    void olderCopyOfTheSameStoreIsLoggedOnce() throws IOException {
        store.close();
        Path copy = Files.copy(file, folder.resolve("copy"));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Handler handler = new StreamHandler(log, new SimpleFormatter());
        Logger logger = Logger.getLogger(Database.class.getName());
        logger.addHandler(handler);
        try (Store running = EmbeddedStore.open(folder)) {
            running.meta().put("name", "second");

            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);

            assertThat(running.meta().get("name")).contains("first");
            running.checkHealth();
        } finally {
            logger.removeHandler(handler);
            handler.close();
        }
        assertThat(log.toString(UTF_8)).containsOnlyOnce("replaced while in use");
    }

    @Test
    void fileThatIsMovedAwayAndBackHasLostNothing() throws IOException {
        Path aside = Files.move(file, folder.resolve("aside"));
        assertThatThrownBy(store::checkHealth).hasMessageContaining("no store");

        Files.move(aside, file);

        assertThat(store.meta().get("name")).contains("first");
    }

    @Test
    void deletedLogLosesNothing() throws IOException {
        Files.delete(folder.resolve("shortener.db-wal"));

        store.meta().put("other", "second");

        try (Store command = EmbeddedStore.open(folder)) {
            assertThat(command.meta().get("name")).contains("first");
            assertThat(command.meta().get("other")).contains("second");
        }
    }
}
