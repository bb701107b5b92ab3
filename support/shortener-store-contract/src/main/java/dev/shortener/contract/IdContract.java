package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.IdGenerator;
import dev.shortener.store.Store;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class IdContract extends PortCalls {
    @Test
    void blocksFollowEachOtherFromZero() {
        IdGenerator ids = store.ids();

        assertThat(List.of(ids.lease(0), ids.lease(10), ids.lease(0), ids.lease(1), ids.lease(5)))
                .containsExactly(0L, 0L, 10L, 10L, 11L);
    }

    @Test
    void advancingNeverGoesBack() {
        long high = (1L << 53) - 11;

        store.ids().advanceTo(9);
        store.ids().advanceTo(high);
        store.ids().advanceTo(99);

        assertThat(store.ids().lease(3)).isEqualTo(high);
        assertThat(store.ids().lease(0)).isEqualTo(high + 3);
    }

    @Test
    void racingInstancesNeverShareAnId() {
        List<Store> instances = instances();

        List<List<Long>> firsts = race(
                8,
                thread -> Stream.generate(() -> instances.get(thread % 2).ids().lease(7))
                        .limit(25)
                        .toList());

        assertThat(firsts.stream()
                        .flatMap(List::stream)
                        .flatMap(first -> LongStream.range(first, first + 7).boxed())
                        .distinct())
                .hasSize(8 * 25 * 7);
    }
}
