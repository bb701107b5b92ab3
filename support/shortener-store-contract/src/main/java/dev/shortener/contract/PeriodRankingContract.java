package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Dimension;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import dev.shortener.store.Row;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

abstract class PeriodRankingContract extends PortCalls {
    private static final LocalDate FROM = LocalDate.of(2025, 12, 31);
    private static final LocalDate TO = LocalDate.of(2026, 1, 1);

    @Test
    void linkHasItsTotalAndTheVisitorsOfBothEndsOfThePeriod() {
        List<String> codes = codesOfOnePartition(2);
        stored(draft(codes.get(0))
                .counts(20, Map.of(day(FROM.minusDays(1)), 1L, day(FROM), 2L, day(TO), 4L, day(TO.plusDays(1)), 8L)));
        stored(draft(codes.get(1)));

        assertThat(ranking(false)).containsExactly(new RankedLink(new Code(codes.get(0)), 20, 6));
    }

    @Test
    void pagesGoThroughEveryVisitedLinkInTheOrderOfTheMostViewed() {
        stored(codesOfOnePartition(2 * RankingQuery.PAGE).stream()
                .map(code -> draft(code).counts(1 + Math.floorMod(code.hashCode(), 3), Map.of())));

        assertThat(ranking(false))
                .hasSize(2 * RankingQuery.PAGE)
                .extracting(RankedLink::code)
                .isEqualTo(top().stream().map(found -> found.link().code()).toList());
    }

    @Test
    void keptLinksMoveToTheListOfTheExpiredAndOthersLeave() {
        assumeMethod("StatsRepository.ranking", () -> ranking(true));
        List<String> codes = codesOfOnePartition(RankingQuery.PAGE + 11);
        stored(draft(codes.get(0)).expire(minute(5)).counts(1, Map.of()));
        List<RankedLink> kept = stored(codes.stream()
                        .skip(1)
                        .map(code -> draft(code).expire(minute(5)).kept().counts(2, Map.of(day(TO), 1L))))
                .stream()
                .map(link -> new RankedLink(link.code(), 2, 1))
                .toList();
        assertThat(ranking(true)).isEmpty();
        now = minute(5);

        assertThat(Stream.concat(ranking(false).stream(), ranking(true).stream())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(kept);
        sweep();

        assertThat(ranking(false)).isEmpty();
        assertThat(ranking(true)).containsExactlyInAnyOrderElementsOf(kept);
    }

    private List<RankedLink> ranking(boolean expired) {
        return walk((@Nullable String cursor) ->
                store.stats().ranking(new RankingQuery(store.partitions() - 1, expired, FROM, TO, cursor), now));
    }

    private static Row day(LocalDate day) {
        return new Row(Dimension.DAY, day.toString());
    }
}
