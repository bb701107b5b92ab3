package dev.shortener.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.LogRepository;
import dev.shortener.store.Store;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class LogContract extends PortCalls {
    private static final String LOG = "log-1";
    private static final LogRepository.Bound ROOMY = new LogRepository.Bound(100_000, 1 << 30);

    @BeforeEach
    final void needsLogs() {
        assumePort(store.logs(), "logs");
    }

    @Test
    void entriesAreReadInEitherDirectionFromTheNearestPosition() {
        assertThat(logs().read(LOG, Long.MAX_VALUE, 10, true)).isEqualTo(new LogRepository.Stretch(0, 0, List.of()));
        append(ROOMY, "a", "\0", "😀");
        append(ROOMY, "d", "e");
        logs().trim(LOG, 1);

        assertThat(read(0, 10, false)).containsExactly("2\0", "3😀", "4d", "5e");
        assertThat(read(3, 2, false)).containsExactly("3😀", "4d");
        assertThat(read(Long.MAX_VALUE, 10, true)).containsExactly("5e", "4d", "3😀", "2\0");
        assertThat(read(3, 1, true)).containsExactly("3😀");
        assertThat(List.of(read(6, 10, false), read(1, 10, true))).containsOnly(List.of());
        assertThat(logs().read(LOG, 2, 0, false)).isEqualTo(new LogRepository.Stretch(1, 5, List.of()));
        assertThat(logs().read("log-2", 1, 10, false).entries()).isEmpty();
    }

    @Test
    void theOldestGoPastEitherBoundAndPositionsGoOnUntilTheLogIsDeleted() {
        append(new LogRepository.Bound(3, 100), "a", "b", "c", "d");
        assertThat(read(1, 10, false)).containsExactly("2b", "3c", "4d");
        append(new LogRepository.Bound(10, 4), "eee");
        assertThat(read(1, 10, false)).containsExactly("4d", "5eee");

        logs().trim(LOG, 99);
        append(new LogRepository.Bound(10, 4), "ff", "gg");
        logs().trim(LOG, 2);
        assertThat(read(1, 10, false)).containsExactly("6ff", "7gg");

        logs().delete(LOG);
        append(ROOMY, "h");
        assertThat(read(1, 10, false)).containsExactly("1h");
    }

    @Test
    void aReadEndsOnceItHasEnoughBytes() {
        String large = "x".repeat(LogRepository.READ_BYTES / 2 + 1);
        append(ROOMY, large, large, large.repeat(5));

        assertThat(read(1, 10, false)).hasSize(2);
        assertThat(read(3, 10, true)).containsExactly(3 + large.repeat(5));
    }

    @Test
    void writersAtOnceWhoRepeatEveryBatchAppendEachEntryOnce() {
        List<Store> instances = instances();
        race(4, thread -> {
            String writer = Draft.randomId();
            for (int i = 2; i < 22; i++) {
                List<byte[]> entries = List.of((" " + thread + "." + i / 2).getBytes(UTF_8));
                instances
                        .get(i % 2)
                        .logs()
                        .orElseThrow()
                        .append(new LogRepository.Batch(LOG, writer, i / 2, entries, ROOMY), now);
            }
            return true;
        });

        assertThat(read(1, 1000, false))
                .map(entry -> entry.split(" ", 2)[1])
                .hasSize(40)
                .doesNotHaveDuplicates();
    }

    private LogRepository logs() {
        return store.logs().orElseThrow();
    }

    private void append(LogRepository.Bound bound, String... texts) {
        List<byte[]> entries =
                Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
        logs().append(new LogRepository.Batch(LOG, Draft.randomId(), 1, entries, bound), now);
    }

    /** Each entry after its position. */
    private List<String> read(long from, int limit, boolean backwards) {
        return logs().read(LOG, from, limit, backwards).entries().stream()
                .map(entry -> entry.position() + new String(entry.bytes(), UTF_8))
                .toList();
    }
}
