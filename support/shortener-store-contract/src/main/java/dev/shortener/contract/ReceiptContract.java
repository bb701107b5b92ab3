package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.store.Insertion;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import dev.shortener.store.VisitBatch;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

abstract class ReceiptContract extends PortCalls {
    private final String writer = Draft.randomId();

    @Test
    void repeatedBatchGetsTheFirstReplyAndCountsOnce() {
        StoredLink link = stored(draft("a").maxVisits(2));
        StoredLink stale = draft("a").link();
        VisitBatch batch = batch(
                writer, 1, List.of(tally(link, 2, Map.of(), "x"), tally(stale, 1, Map.of()), tally(link, 1, Map.of())));
        List<Verdict> first = store.stats().count(batch, now);
        delete(link, null);

        List<Verdict> second = open().stats().count(batch, now);

        assertThat(second).isEqualTo(first).containsExactly(Verdict.COUNTED, Verdict.CHANGED, Verdict.USED_UP);
        assertThat(read(Scope.SERVICE).visitors()).isEqualTo(2);
        assertThat(read(Scope.tag("x")).visitors()).isEqualTo(2);
    }

    @Test
    void batchThatCountedNothingIsRememberedToo() {
        Insertion late = draft("a").insertion();
        VisitBatch batch = batch(writer, 1, List.of(tally(late.link(), 1, Map.of())));
        store.stats().count(batch, now);
        insert(late);

        assertThat(store.stats().count(batch, now)).containsExactly(Verdict.GONE);
    }

    @Test
    void olderBatchIsRefusedAndTheLastStillRepeats() {
        List<Tally> tallies = List.of(tally(stored(draft("a")), 1, Map.of()));
        for (long sequence : List.of(9L, 10L, OVER_32_BITS)) {
            store.stats().count(batch(writer, sequence, tallies), now);
        }

        assertThatThrownBy(() -> store.stats().count(batch(writer, 10, tallies), now))
                .isInstanceOf(IllegalStateException.class);

        assertThat(store.stats().count(batch(writer, OVER_32_BITS, tallies), now))
                .containsExactly(Verdict.COUNTED);
        assertThat(read(Scope.SERVICE).visitors()).isEqualTo(3);
    }

    @Test
    void writersHaveSequencesOfTheirOwn() {
        List<Tally> tallies = List.of(tally(stored(draft("a")), 1, Map.of()));

        store.stats().count(batch("writer", 2, tallies), now);
        store.stats().count(batch("WRITER", 1, tallies), now);

        assertThat(read(Scope.SERVICE).visitors()).isEqualTo(2);
    }

    @Test
    void copiesOfABatchThatRaceCountOnce() {
        List<Store> instances = instances();
        VisitBatch batch = batch(writer, 1, Collections.nCopies(FULL_BATCH, tally(stored(draft("a")), 1, Map.of())));

        List<List<Verdict>> replies =
                race(8, thread -> instances.get(thread % 2).stats().count(batch, now));

        assertThat(replies).containsOnly(Collections.nCopies(FULL_BATCH, Verdict.COUNTED));
        assertThat(read(Scope.SERVICE).visitors()).isEqualTo(FULL_BATCH);
    }
}
