package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rows whose dimension does not add to totals stay with their link. Only a store with records is given variants. */
abstract class LinkOnlyRowsContract extends PortCalls {
    private static final Row VARIANT = new Row(Dimension.VARIANT, "App Store");
    private static final Row CARRIED = new Row(Dimension.CARRIED, "uniques");
    private static final Map<Row, Long> ROWS = Map.of(CHROME, 3L, VARIANT, 2L, CARRIED, 1L);

    @BeforeEach
    final void needsRecords() {
        assumePort(store.records(), "records");
    }

    @Test
    void countedRowsReachNeitherTheServiceNorATag() {
        StoredLink link = stored(draft("a"));

        count(List.of(tally(link, 3, ROWS, "x"), tally(link, 1, Map.of(VARIANT, 1L), "x")));

        assertThat(read(link).rows()).isEqualTo(Map.of(CHROME, 3L, VARIANT, 3L, CARRIED, 1L));
        assertShared(4);
    }

    @Test
    void theyStayWithTheLinkAlsoInABatchThatIsPartlyRefused() {
        StoredLink link = stored(draft("a"));
        Tally stale = tally(draft("a").link(), 3, ROWS, "x");

        assertThat(count(List.of(stale, tally(link, 3, ROWS, "x")))).containsExactly(Verdict.CHANGED, Verdict.COUNTED);

        assertThat(read(link).rows()).isEqualTo(ROWS);
        assertShared(3);
    }

    @Test
    void insertedRowsReachNeitherTheServiceNorATag() {
        StoredLink link = stored(draft("a").counts(3, ROWS).tags("x"));

        assertThat(read(link).rows()).isEqualTo(ROWS);
        assertShared(3);
    }

    private void assertShared(long visitors) {
        assertThat(List.of(read(Scope.SERVICE), read(Scope.tag("x"))))
                .containsOnly(new Counts(visitors, 0, Map.of(CHROME, 3L)));
    }
}
