package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class NameLimitContract extends PortCalls {
    private static final Row OTHER = new Row(Dimension.REFERRER, Dimension.OTHER);

    @Test
    void eachScopeKeepsItsFirstNamesAndSumsTheRest() {
        StoredLink link = stored(draft("a"));
        for (int from = 0; from < 1100; from += 50) {
            count(tally(link, 50, names(Dimension.REFERRER, from, from + 50), "x"));
        }

        count(tally(link, 1, names(Dimension.REFERRER, 0, 1), "x"));

        for (Scope scope : List.of(Scope.link(link.code()), Scope.tag("x"), Scope.SERVICE)) {
            Map<Row, Long> expected = names(Dimension.REFERRER, 0, scope.nameLimit());
            expected.put(new Row(Dimension.REFERRER, "n0"), 2L);
            expected.put(OTHER, 1100L - scope.nameLimit());
            assertThat(read(scope).rows()).as("%s", scope).isEqualTo(expected);
        }
    }

    @Test
    void everyCappedDimensionHasRoomOfItsOwn() {
        StoredLink link = stored(draft("a"));
        List<Dimension> capped =
                Stream.of(Dimension.values()).filter(Dimension::capped).toList();
        Map<Row, Long> rows = new HashMap<>();
        capped.forEach(dimension -> rows.putAll(names(dimension, 0, 130)));

        count(tally(link, 130, rows));

        Map<Row, Long> kept = read(link).rows();
        assertThat(kept).hasSize(101 * capped.size());
        assertThat(capped)
                .allSatisfy(dimension -> assertThat(kept).containsEntry(new Row(dimension, Dimension.OTHER), 30L));
    }

    @Test
    void otherTakesNoRoom() {
        StoredLink link = stored(draft("a"));
        count(tally(link, 5, Map.of(OTHER, 5L)));

        count(tally(link, 100, names(Dimension.REFERRER, 0, 100)));
        count(tally(link, 3, Map.of(OTHER, 2L, new Row(Dimension.REFERRER, "late"), 1L)));

        assertThat(read(link).rows()).hasSize(101).containsEntry(OTHER, 8L);
    }

    @Test
    void startingNamesTakeRoom() {
        Map<Row, Long> starting = names(Dimension.BROWSER, 0, 99);
        starting.put(new Row(Dimension.BROWSER, Dimension.OTHER), 1L);
        StoredLink link = stored(draft("a").counts(100, starting));

        count(tally(link, 1, Map.of(CHROME, 1L)));
        count(tally(link, 1, Map.of(SAFARI, 1L)));

        assertThat(read(link).rows())
                .hasSize(101)
                .containsKey(CHROME)
                .containsEntry(new Row(Dimension.BROWSER, Dimension.OTHER), 2L);
    }

    @Test
    void startingNamesAreCappedOnTheirWayToATag() {
        List<String> codes = codesOfOnePartition(3);

        stored(IntStream.range(0, 3)
                .mapToObj(i -> draft(codes.get(i))
                        .counts(100, names(Dimension.REFERRER, 100 * i, 100 * i + 100))
                        .tags("x")));

        assertThat(read(Scope.tag("x")).rows()).hasSize(251).containsEntry(OTHER, 50L);
    }

    @Test
    void newLinkUnderAnOldCodeHasAllItsRoom() {
        count(tally(stored(draft("a").expire(minute(10))), 100, names(Dimension.BROWSER, 0, 100)));
        now = minute(10);
        StoredLink link = stored(draft("a"));

        visit(link, 1);

        assertThat(read(link)).isEqualTo(visited(1));
    }

    @Test
    void otherDimensionsHaveNoLimit() {
        StoredLink link = stored(draft("a"));
        Map<Row, Long> rows = names(Dimension.COUNTER, 0, 150);
        LocalDate.of(2020, 1, 1)
                .datesUntil(LocalDate.of(2023, 1, 1))
                .forEach(day -> rows.put(new Row(Dimension.DAY, day.toString()), 1L));

        count(tally(link, 1, rows));

        assertThat(List.of(read(link).rows(), read(Scope.SERVICE).rows())).containsOnly(rows);
    }

    static Map<Row, Long> names(Dimension dimension, int from, int to) {
        Map<Row, Long> rows = new HashMap<>();
        IntStream.range(from, to).forEach(i -> rows.put(new Row(dimension, "n" + i), 1L));
        return rows;
    }
}
