package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Lookup;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class CountingContract extends PortCalls {
    @Test
    void tallyCountsOnTheLinkTheServiceAndEachTag() {
        StoredLink link = stored(draft("a"));
        Map<Row, Long> rows = new HashMap<>();
        String minute = Long.toString(now.getEpochSecond() / 3600 * 60);
        for (Dimension dimension : EnumSet.complementOf(EnumSet.of(Dimension.CARRIED, Dimension.VARIANT))) {
            rows.put(
                    new Row(dimension, dimension == Dimension.DAY ? "2026-12-21" : minute), OVER_32_BITS + rows.size());
        }
        Tally tally = new Tally(
                link.code(), link.version(), OVER_32_BITS, rows, Set.of(Long.MIN_VALUE, -1L), List.of("x", "y"));

        assertThat(count(List.of(tally, tally))).containsExactly(Verdict.COUNTED, Verdict.COUNTED);

        Map<Row, Long> doubled = new HashMap<>(rows);
        doubled.replaceAll((row, count) -> 2 * count);
        assertThat(List.of(read(link), read(Scope.SERVICE))).containsOnly(new Counts(2 * OVER_32_BITS, 2, doubled));
        assertThat(List.of(read(Scope.tag("x")), read(Scope.tag("y"))))
                .containsOnly(new Counts(2 * OVER_32_BITS, 0, doubled));
        assertThat(find("a")).isEqualTo(found(link, 2 * OVER_32_BITS));
    }

    @Test
    void countsOfFifteenDigitsStayExact() {
        long many = 123_456_789_012_345L;
        StoredLink link = stored(draft("a").maxVisits(many + 1));

        visit(link, many);
        visit(link, 1);

        assertThat(List.of(read(link), read(Scope.SERVICE))).containsOnly(visited(many + 1));
        assertThat(top()).containsExactly(new CountedLink(link, many + 1));
    }

    @Test
    void refusedTallyChangesNothing() {
        List<String> codes = codesOfOnePartition(3);
        StoredLink stale = stored(draft(codes.get(0)).maxVisits(1));
        edited(stale, draft(codes.get(0)).maxVisits(1));
        StoredLink missing = draft(codes.get(1)).link();
        StoredLink limited = stored(draft(codes.get(2)).maxVisits(1));
        List<StoredLink> links = List.of(stale, missing, limited);

        List<Verdict> verdicts = count(links.stream()
                .map(link -> new Tally(link.code(), link.version(), 2, Map.of(CHROME, 2L), Set.of(1L), List.of("x")))
                .toList());

        assertThat(verdicts).containsExactly(Verdict.CHANGED, Verdict.GONE, Verdict.USED_UP);
        assertThat(links).allSatisfy(link -> assertThat(read(link)).isEqualTo(Counts.NONE));
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags(null, 10)).isEmpty();
        assertThat(find(codes.get(1))).isEqualTo(Lookup.NOTHING);
    }

    @Test
    void limitIsCheckedTallyByTally() {
        StoredLink link = stored(draft("a").maxVisits(5).counts(1, Map.of()));

        List<Verdict> verdicts = count(LongStream.of(3, 2, 0, 1, 1, 0)
                .mapToObj(visitors -> tally(link, visitors, Map.of()))
                .toList());

        assertThat(verdicts)
                .containsExactly(
                        Verdict.COUNTED,
                        Verdict.USED_UP,
                        Verdict.COUNTED,
                        Verdict.COUNTED,
                        Verdict.USED_UP,
                        Verdict.USED_UP);
        assertThat(find("a")).isEqualTo(found(link, 5));
    }

    @Test
    void tallyWithoutVisitorsConfirmsListsTagsAndCountsBots() {
        StoredLink link = stored(draft("a"));

        assertThat(count(tally(link, 0, Map.of(), "x"))).isEqualTo(Verdict.COUNTED);
        assertThat(read(link)).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags(null, 10)).containsExactly(new TagCount("x", 0));

        count(tally(link, 0, Map.of(BOTS, 2L), "x"));
        assertThat(List.of(read(link), read(Scope.tag("x")), read(Scope.SERVICE)))
                .containsOnly(new Counts(0, 0, Map.of(BOTS, 2L)));
        assertThat(top()).isEmpty();
    }

    @Test
    void heldVisitsAlwaysCountAndSkipOnlyAGoneLink() {
        List<String> codes = codesOfOnePartition(3);
        StoredLink limited = stored(draft(codes.get(0)).maxVisits(1));
        stored(draft(codes.get(1)).expire(minute(10)));
        now = minute(10);

        List<Verdict> verdicts = count(codes.stream()
                .map(code -> new Tally(new Code(code), null, 2, Map.of(CHROME, 2L), Set.of(1L), List.of("x")))
                .toList());

        assertThat(verdicts).hasSize(3).containsOnly(Verdict.COUNTED);
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(6));
        assertThat(read(Scope.tag("x")).visitors()).isEqualTo(6);
        assertThat(top()).containsExactly(new CountedLink(limited, 2));
        assertThat(read(Scope.link(new Code(codes.get(2))))).isEqualTo(Counts.NONE);
        assertThat(find(codes.get(2))).isEqualTo(Lookup.NOTHING);
    }

    @Test
    void fullBatchCountsEveryTally() {
        List<StoredLink> links = stored(codesOfOnePartition(FULL_BATCH).stream().map(this::draft));
        Map<Row, Long> rows = IntStream.range(0, 40)
                .boxed()
                .collect(Collectors.toMap(i -> new Row(Dimension.REFERRER, "r" + i), i -> 1L));

        assertThat(count(links.stream().map(link -> tally(link, 40, rows, "x")).toList()))
                .hasSize(FULL_BATCH)
                .containsOnly(Verdict.COUNTED);

        List<Scope> scopes = links.stream().map(link -> Scope.link(link.code())).toList();
        assertThat(store.stats().read(scopes, Set.of(Dimension.REFERRER), now))
                .hasSize(FULL_BATCH)
                .containsOnly(new Counts(40, 0, rows));
        assertThat(read(Scope.tag("x")).visitors()).isEqualTo(40 * FULL_BATCH);
        assertThat(read(Scope.SERVICE).rows().values()).hasSize(40).containsOnly((long) FULL_BATCH);
    }

    @Test
    void racingWritersCountExactly() {
        List<Store> instances = instances();
        List<StoredLink> links = stored(Stream.of("a", "b", "c", "d").map(this::draft));

        race(8, thread -> {
            String writer = Draft.randomId();
            List<Tally> tallies = List.of(tally(links.get(thread / 2), 3, Map.of(CHROME, 3L), "x"));
            for (int sequence = 1; sequence <= 40; sequence++) {
                instances.get(thread % 2).stats().count(batch(writer, sequence, tallies), now);
            }
            return thread;
        });

        assertThat(links)
                .allSatisfy(link -> assertThat(read(link)).isEqualTo(new Counts(240, 0, Map.of(CHROME, 240L))));
        assertThat(List.of(read(Scope.SERVICE), read(Scope.tag("x"))))
                .containsOnly(new Counts(960, 0, Map.of(CHROME, 960L)));
        assertThat(top()).extracting(CountedLink::visitors).containsExactly(240L, 240L, 240L, 240L);
    }

    @Test
    void racingWritersNeverPassTheLimit() {
        List<Store> instances = instances();
        StoredLink link = stored(draft("a").maxVisits(25));

        List<List<Verdict>> verdicts = race(
                8,
                thread -> IntStream.range(0, 10)
                        .mapToObj(i -> batch(Draft.randomId(), 1, List.of(tally(link, 1, Map.of()))))
                        .map(batch -> instances
                                .get(thread % 2)
                                .stats()
                                .count(batch, now)
                                .get(0))
                        .toList());

        assertThat(verdicts.stream().flatMap(List::stream).filter(Verdict.COUNTED::equals))
                .hasSize(25);
        assertThat(find("a")).isEqualTo(found(link, 25));
    }
}
