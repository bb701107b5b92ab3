package dev.shortener.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    @TempDir
    Path folder;

    @Test
    void missingFolderIsMadeWhateverItsName() {
        Path data = folder.resolve("a b").resolve("%41#&x=y");

        try (Store store = EmbeddedStore.open(data)) {
            store.meta().put("name", "value");
        }

        assertThat(data.toFile().list()).containsExactly("shortener.db");
        assertThat(data.resolve("shortener.db")).isNotEmptyFile();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no POSIX modes, and no '?' in names")
    void folderAndFilesArePrivate() throws IOException {
        Path data = folder.resolve("data?mode=ro");

        try (Store store = EmbeddedStore.open(data)) {
            store.checkHealth();

            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data)))
                    .isEqualTo("rwx------");
            for (String name : List.of("shortener.db", "shortener.db-wal", "shortener.db-shm")) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(name))))
                        .isEqualTo("rw-------");
            }
        }
    }

    @Test
    void folderThatCannotBeMadeIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");

        assertRefused(file, file + " is a file, not a folder.");
        assertRefused(file.resolve("data"), "Cannot write to the data folder " + file.resolve("data"));
    }

    @Test
    void fileOfAnotherKindIsRefusedAndLeftAlone() throws IOException {
        Files.writeString(file(), "code,url\n".repeat(100));

        assertRefusedUntouched("is not a Shortener database.");
    }

    @Test
    void anotherProgramsDatabaseIsRefusedAndLeftAlone() throws IOException {
        try (FileConnection sql = new FileConnection(file())) {
            sql.script("CREATE TABLE links (url)");
        }

        assertRefusedUntouched("is not a Shortener database.");
    }

    @Test
    void newerFormatIsRefusedAndLeftAlone() throws IOException {
        EmbeddedStore.open(folder).close();
        try (FileConnection sql = new FileConnection(file())) {
            sql.script("PRAGMA user_version = 3");
        }

        assertRefusedUntouched("has format 3, and this release reads up to format 2.");
    }

    @Test
    void manyCanOpenANewFolderAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (int round = 0; round < 10; round++) {
                Path data = folder.resolve("round" + round);
                Callable<Long> lease = () -> {
                    try (Store store = EmbeddedStore.open(data)) {
                        return store.ids().lease(1);
                    }
                };
                List<Long> ids = new ArrayList<>();
                for (Future<Long> id : threads.invokeAll(Collections.nCopies(4, lease))) {
                    ids.add(id.get());
                }
                assertThat(ids).containsExactlyInAnyOrder(0L, 1L, 2L, 3L);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void closedStoreLeavesNoThreadAndRefusesCalls() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Store store = EmbeddedStore.open(folder);
        store.checkHealth();

        store.close();
        store.close();

        // On its first load the driver runs uname, for which the JDK keeps a thread.
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !thread.getName().startsWith("process reaper"))
                .isSubsetOf(before);
        assertThatThrownBy(store::checkHealth)
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining("closed");
        assertThatThrownBy(() -> store.keys().all()).isInstanceOf(StoreUnavailableException.class);
    }

    private Path file() {
        return folder.resolve("shortener.db");
    }

    private void assertRefusedUntouched(String reason) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertRefused(folder, file() + " " + reason);
        assertThat(file()).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("shortener.db");
    }

    private static void assertRefused(Path data, String reason) {
        assertThatThrownBy(() -> EmbeddedStore.open(data))
                .isInstanceOf(StoreUnavailableException.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("\n");
    }
}
