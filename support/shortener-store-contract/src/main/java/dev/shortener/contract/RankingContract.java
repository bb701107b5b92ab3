package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.CountedLink;
import dev.shortener.store.StoredLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class RankingContract extends PortCalls {
    @Test
    void mostVisitedComeFirstAndUnvisitedNever() {
        List<StoredLink> links = stored(IntStream.range(0, 12).mapToObj(i -> draft("c" + i)));
        List<CountedLink> expected = new ArrayList<>();
        for (int i = 1; i < links.size(); i++) {
            visit(links.get(i), i);
            expected.add(0, new CountedLink(links.get(i), i));
        }

        assertThat(top()).isEqualTo(expected);
        assertThat(store.stats().mostViewed(3, now)).isEqualTo(expected.subList(0, 3));

        visit(links.get(1), OVER_32_BITS);
        assertThat(store.stats().mostViewed(1, now)).containsExactly(new CountedLink(links.get(1), OVER_32_BITS + 1));
    }

    @Test
    void amongEqualsTheGreaterCodeComesFirst() {
        List<String> codes =
                Stream.concat(AWKWARD.stream(), Stream.of("a", "A", "aa", "B")).toList();
        stored(codes.stream().map(code -> draft(code).counts(7, Map.of())));
        List<String> expected = codes.stream().sorted(BYTE_ORDER.reversed()).toList();

        assertThat(top()).extracting(each -> each.link().code().value()).isEqualTo(expected);
        assertThat(store.stats().mostViewed(5, now))
                .extracting(each -> each.link().code().value())
                .isEqualTo(expected.subList(0, 5));
    }

    @Test
    void expiredLeadersLeaveNoGapBeforeASweep() {
        List<String> codes = codesOfOnePartition(63);
        List<StoredLink> links = stored(IntStream.range(0, 63).mapToObj(i -> {
            Draft draft = draft(codes.get(i)).counts(i + 1, Map.of());
            return i < 3 ? draft : (i % 2 == 0 ? draft.kept() : draft).expire(minute(10));
        }));
        now = minute(10);

        assertThat(store.stats().mostViewed(2, now))
                .containsExactly(new CountedLink(links.get(2), 3), new CountedLink(links.get(1), 2));
    }

    @Test
    void rankingIsAThousandLong() {
        stored(IntStream.rangeClosed(1, 1010).mapToObj(i -> draft("c" + i).counts(i, Map.of())));

        assertThat(top())
                .extracting(CountedLink::visitors)
                .isEqualTo(LongStream.range(0, 1000).map(i -> 1010 - i).boxed().toList());
    }
}
