package dev.shortener.internal.visit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.internal.visit.BatchNumbers.BatchNumber;
import dev.shortener.internal.work.HashClient;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchNumbersTest {
    private final BatchNumbers numbers = new BatchNumbers(Duration.ofMillis(100));

    @Test
    void writerIsLentAgainOnlyAfterItsTerm() {
        BatchNumber first = numbers.lend(HashClient.UNKNOWN, 0).orElseThrow();

        assertThat(numbers.lend(HashClient.UNKNOWN, 99).orElseThrow().writer()).isNotEqualTo(first.writer());
        assertThat(numbers.lend(HashClient.UNKNOWN, 100)).contains(new BatchNumber(first.writer(), 2));
    }

    @Test
    void oneClientCannotTakeThemAll() {
        assertThat(IntStream.range(0, 1000)
                        .filter(i -> numbers.lend(HashClient.UNKNOWN, 0).isPresent()))
                .hasSize(BatchNumbers.MAX_PER_CLIENT);
        assertThat(numbers.lend(HashClient.withKey("other"), 0)).isPresent();
    }

    @Test
    void writersAreBoundedHoweverManyFormsCome() {
        assertThat(IntStream.range(0, 10_000)
                        .mapToObj(i -> numbers.lend(HashClient.withKey("key" + i), i / 5000 * 100L))
                        .flatMap(number -> number.map(BatchNumber::writer).stream())
                        .distinct()
                        .count())
                .isEqualTo(BatchNumbers.MAX_WRITERS);
    }
}
