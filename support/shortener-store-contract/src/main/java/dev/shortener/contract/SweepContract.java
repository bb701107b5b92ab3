package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.VisitBatch;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

abstract class SweepContract extends PortCalls {
    @Test
    void sweepSaysWhetherMoreIsWaiting() {
        stored(codesOfOnePartition(100).stream().map(code -> draft(code).expire(minute(10))));
        assertThat(store.urls().sweep(10, now)).isFalse();
        now = minute(10);

        assumeSweepHasWork();

        assertThat(totals()).isEqualTo(new LinkTotals(100, 0));
        sweep();
        assertThat(store.urls().sweep(10, now)).isFalse();
    }

    @Test
    void sweptLinksNoLongerShortenPages() {
        StoredLink oldest = stored(new Draft(new Code("oldest"), minute(-1)));
        stored(codesOfOnePartition(100).stream().map(code -> draft(code).expire(minute(10))));
        now = minute(10);

        sweep();

        assertThat(store.urls().page(null, 5, now).items()).containsExactly(new CountedLink(oldest, 0));
    }

    @Test
    void racingSweepsSpareLinksThatReuseACode() {
        List<Store> instances = instances();
        List<String> codes = IntStream.range(0, 120).mapToObj(i -> "c" + i).toList();
        stored(codes.stream().map(code -> draft(code).expire(minute(10)).counts(1, Map.of())));
        now = minute(10);

        List<StoredLink> reused = race(4, thread -> {
                    if (thread == 0) {
                        return codes.subList(0, 60).stream()
                                .map(code -> stored(draft(code)))
                                .toList();
                    }
                    sweepInSmallSteps(instances.get(thread % 2));
                    return List.<StoredLink>of();
                })
                .get(0);

        assertThat(listed(50)).containsExactlyInAnyOrderElementsOf(reused);
        assertThat(totals()).isEqualTo(new LinkTotals(180, 60));
        assertThat(top()).isEmpty();
    }

    @Test
    void hoursAreKeptForTheirLifetimeAndThenDropped() {
        StoredLink link = stored(draft("a"));
        List<Scope> scopes = List.of(Scope.link(link.code()), Scope.tag("x"), Scope.SERVICE);
        Instant began = now.truncatedTo(ChronoUnit.HOURS);
        Row day = new Row(Dimension.DAY, "2020-01-01");
        count(tally(link, 1, Map.of(hour(began), 1L, day, 1L), "x"));

        now = began.plus(Dimension.HOUR_LIFETIME).minusSeconds(1);
        count(tally(link, 1, Map.of(hour(now), 1L), "x"));
        sweep();
        assertThat(scopes)
                .allSatisfy(scope -> assertThat(read(scope).rows()).containsOnlyKeys(day, hour(began), hour(now)));
        stored(codesOfOnePartition(100).stream().map(code -> draft(code).expire(minute(10_000))));

        now = now.plus(Duration.ofDays(10));
        assumeSweepHasWork();
        count(tally(link, 1, Map.of(hour(now), 1L), "x"));
        sweep();
        assertThat(scopes).allSatisfy(scope -> assertThat(read(scope).rows()).containsOnlyKeys(day, hour(now)));
    }

    @Test
    void receiptIsKeptForItsLifetime() {
        StoredLink link = stored(draft("a"));
        VisitBatch batch = batch(Draft.randomId(), 1, List.of(tally(link, 1, Map.of())));
        store.stats().count(batch, now);
        now = now.plus(StatsRepository.RECEIPT_LIFETIME).minusSeconds(1);
        sweep();

        store.stats().count(batch, now);

        assertThat(find("a")).isEqualTo(found(link, 1));
    }

    /** For when 100 links have expired. A store may leave what has lapsed where it is, as long as no call shows it. */
    private void assumeSweepHasWork() {
        assumeTrue(store.urls().sweep(10, now), "The store's sweep finds nothing to reclaim among 100 expired links.");
    }

    private static Row hour(Instant during) {
        return new Row(
                Dimension.HOUR,
                Long.toString(during.truncatedTo(ChronoUnit.HOURS).getEpochSecond() / 60));
    }
}
