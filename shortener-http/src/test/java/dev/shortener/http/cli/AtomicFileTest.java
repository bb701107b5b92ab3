package dev.shortener.http.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.StoreUnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void failedWriteLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("backup.jsonl"), "yesterday");

        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(1);
                    throw new StoreUnavailableException("gone");
                }))
                .hasMessage("gone");

        assertThat(file).hasContent("yesterday");
        assertThat(folder.toFile().list()).containsExactly("backup.jsonl");
    }

    @Test
    void missingFolderIsNamed() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/backup.jsonl"), out -> out.write(1)))
                .hasMessageContaining("does not exist");
    }
}
