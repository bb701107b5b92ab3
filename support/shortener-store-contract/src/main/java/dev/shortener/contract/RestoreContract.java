package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.stats.TagCount;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

abstract class RestoreContract extends PortCalls {
    @Test
    void serviceIsRestoredOnceOnTopOfItsOwnCounts() {
        visit(stored(draft("a")), 1);
        Row carried = new Row(Dimension.CARRIED, "unique");
        Counts backup = new Counts(OVER_32_BITS, 99, Map.of(CHROME, OVER_32_BITS, carried, 5L));

        store.stats().restore(Scope.SERVICE, backup, OVER_32_BITS, now);
        store.stats().restore(Scope.SERVICE, new Counts(1, 1, Map.of(SAFARI, 1L)), 1, now);

        assertThat(read(Scope.SERVICE))
                .isEqualTo(new Counts(OVER_32_BITS + 1, 1, Map.of(CHROME, OVER_32_BITS + 1, carried, 5L)));
        assertThat(totals()).isEqualTo(new LinkTotals(OVER_32_BITS + 1, 1));
    }

    @Test
    void eachTagIsRestoredOnceAndListed() {
        Counts backup = new Counts(3, 0, Map.of(CHROME, 3L));

        for (String tag : List.of("x", "y", "x")) {
            store.stats().restore(Scope.tag(tag), backup, 0, now);
        }
        store.stats().restore(Scope.tag("z"), Counts.NONE, 0, now);

        assertThat(read(Scope.tag("x"))).isEqualTo(backup);
        assertThat(store.stats().tags(null, 10))
                .containsExactly(new TagCount("x", 3), new TagCount("y", 3), new TagCount("z", 0));
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
    }

    @Test
    void restoredNamesAreNotCapped() {
        Counts backup = new Counts(9000, 0, NameLimitContract.names(Dimension.REFERRER, 0, 9000));

        store.stats().restore(Scope.SERVICE, backup, 0, now);
        store.stats().restore(Scope.tag("x"), backup, 0, now);

        assertThat(List.of(read(Scope.SERVICE), read(Scope.tag("x")))).containsOnly(backup);
    }

    @Test
    void racingRestoresAddOnce() {
        List<Store> instances = instances();

        race(8, thread -> {
            instances.get(thread % 2).stats().restore(Scope.SERVICE, new Counts(3, 0, Map.of()), 2, now);
            return thread;
        });

        assertThat(read(Scope.SERVICE).visitors()).isEqualTo(3);
        assertThat(totals().created()).isEqualTo(2);
    }
}
