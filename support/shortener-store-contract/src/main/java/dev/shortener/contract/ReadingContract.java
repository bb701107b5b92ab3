package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class ReadingContract extends PortCalls {
    @Test
    void scopesThatDoNotExistReadAsNone() {
        assertThat(List.of(read(Scope.SERVICE), read(Scope.tag("x")), read(Scope.link(new Code("x")))))
                .containsOnly(Counts.NONE);
        assertThat(totals()).isEqualTo(new LinkTotals(0, 0));
        assertThat(store.stats().tags(null, 10)).isEmpty();
    }

    @Test
    void onlyTheWantedDimensionsAreRead() {
        StoredLink link = stored(draft("a"));
        Row day = new Row(Dimension.DAY, "2026-12-21");
        Row device = new Row(Dimension.DEVICE, "Phone");
        count(new Tally(
                link.code(),
                link.version(),
                1,
                Map.of(CHROME, 1L, day, 1L, device, 1L, BOTS, 2L),
                Set.of(1L),
                List.of()));
        List<Scope> scopes = List.of(Scope.link(link.code()), Scope.SERVICE);

        assertThat(store.stats().read(scopes, Set.of(), now)).containsOnly(new Counts(1, 1, Map.of()));
        assertThat(store.stats().read(scopes, Set.of(Dimension.DAY, Dimension.COUNTER), now))
                .containsOnly(new Counts(1, 1, Map.of(day, 1L, BOTS, 2L)));
        assertThat(store.stats().read(scopes, Set.of(Dimension.DEVICE), now))
                .containsOnly(new Counts(1, 1, Map.of(device, 1L)));
    }

    @Test
    void thousandScopesOfAllPartitionsComeBackInOrder() {
        List<Scope> scopes = new ArrayList<>();
        stored(IntStream.range(0, 998)
                        .mapToObj(i -> draft("c" + i).counts(i, Map.of()).tags("c1")))
                .forEach(link -> scopes.add(Scope.link(link.code())));
        scopes.addAll(List.of(Scope.tag("c1"), Scope.SERVICE));

        List<Counts> counts = store.stats().read(scopes, Set.of(Dimension.BROWSER), now);

        long sum = 997 * 998 / 2;
        assertThat(counts)
                .extracting(Counts::visitors)
                .isEqualTo(LongStream.concat(LongStream.range(0, 998), LongStream.of(sum, sum))
                        .boxed()
                        .toList());
        assertThat(totals()).isEqualTo(new LinkTotals(998, 998));
    }

    @Test
    void awkwardNamesStayApart() {
        StoredLink link = stored(draft("a"));
        Map<Row, Long> rows = new HashMap<>();
        for (String name : Stream.concat(AWKWARD.stream(), Stream.of("visitors", "other", "", "😀".repeat(25)))
                .toList()) {
            for (Dimension dimension : List.of(Dimension.BROWSER, Dimension.REFERRER, Dimension.COUNTER)) {
                rows.put(new Row(dimension, name), rows.size() + 1L);
            }
        }

        count(tally(link, 1, rows, "x"));

        assertThat(List.of(read(link), read(Scope.tag("x")), read(Scope.SERVICE)))
                .containsOnly(new Counts(1, 0, rows));
    }

    @Test
    void addressCountsOncePerLinkAndOnceForTheService() {
        List<Long> addresses = new Random(1).longs(10_000).boxed().toList();
        List<StoredLink> links = stored(IntStream.range(0, 4).mapToObj(i -> draft("c" + i)));
        for (int i = 0; i < links.size(); i++) {
            StoredLink link = links.get(i);
            Set<Long> own = Set.copyOf(addresses.subList(0, i == 0 ? 10_000 : 500));
            Tally tally = new Tally(link.code(), link.version(), own.size(), Map.of(), own, List.of());
            count(tally);
            count(tally);
        }

        assertThat(read(links.get(0)).uniqueVisitors()).isCloseTo(10_000, withinPercentage(3));
        assertThat(read(links.get(3)).uniqueVisitors()).isCloseTo(500, withinPercentage(3));
        assertThat(read(Scope.SERVICE).uniqueVisitors()).isCloseTo(10_000, withinPercentage(3));
    }

    @Test
    void serviceSeesEachAddressOnceAcrossPartitions() {
        List<Long> addresses = new Random(2).longs(2100).boxed().toList();
        List<StoredLink> links = stored(IntStream.range(0, 20).mapToObj(i -> draft("c" + i)));

        for (int i = 0; i < links.size(); i++) {
            Set<Long> own = new HashSet<>(addresses.subList(2000, 2100));
            own.addAll(addresses.subList(100 * i, 100 * i + 100));
            count(new Tally(links.get(i).code(), null, own.size(), Map.of(), own, List.of()));
        }

        assertThat(read(Scope.SERVICE).uniqueVisitors()).isCloseTo(2100, withinPercentage(3));
    }

    @Test
    void tagsArePagedInByteOrderWithTheVisitorsOfAllPartitions() {
        List<String> tags = Stream.concat(AWKWARD.stream(), Stream.of("a", "A", "aa"))
                .sorted(BYTE_ORDER)
                .toList();
        for (String tag : tags) {
            visit(stored(draft("one" + tag.hashCode())), 1, tag);
            visit(stored(draft("two" + tag.hashCode())), OVER_32_BITS, tag);
        }
        List<TagCount> expected =
                tags.stream().map(tag -> new TagCount(tag, OVER_32_BITS + 1)).toList();

        for (int from = 0; from <= tags.size(); from += 4) {
            assertThat(store.stats().tags(from == 0 ? null : tags.get(from - 1), 4))
                    .isEqualTo(expected.subList(from, Math.min(tags.size(), from + 4)));
        }
        assertThat(store.stats().tags(null, 1000)).isEqualTo(expected);
    }
}
