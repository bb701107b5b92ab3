package dev.shortener.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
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

    @Test
    void longLogStartsOverAlthoughWritesNeverPause() throws InterruptedException {
        File log = folder.resolve("shortener.db-wal").toFile();
        write(100, "a");
        AtomicBoolean swept = new AtomicBoolean();
        Thread writer = new Thread(() -> {
            while (!swept.get()) {
                store.checkHealth();
                LockSupport.parkNanos(100_000);
            }
        });
        writer.start();
        try {
            store.urls().sweep(100, Samples.NOW);
        } finally {
            swept.set(true);
            writer.join();
        }
        long longest = log.length();

        write(20, "b");

        assertThat(log.length()).isEqualTo(longest);
    }

    private void write(int megabytes, String letter) {
        for (int i = 0; i < megabytes; i++) {
            store.meta().put(letter + i, letter.repeat(MEGABYTE));
        }
    }
}
