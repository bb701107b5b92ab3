package dev.shortener.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.jupiter.api.Test;

class CheckpointTest extends DatabaseCase {

    private static final int MEGABYTE = 1 << 20;

    @Test
    void sweepAndNotTheWriterCopiesTheLogWhichThenStartsOver() {
        File file = folder.resolve("shortener.db").toFile();
        File log = folder.resolve("shortener.db-wal").toFile();
        write(40, "a");
        long longest = log.length();
        assertThat(file.length()).isLessThan(MEGABYTE);

        store.urls().sweep(100, Samples.NOW);
        write(20, "b");

        assertThat(file.length()).isGreaterThan(40L * MEGABYTE);
        assertThat(log.length()).isEqualTo(longest);
    }

    private void write(int megabytes, String letter) {
        for (int i = 0; i < megabytes; i++) {
            store.meta().put(letter + i, letter.repeat(MEGABYTE));
        }
    }
}
