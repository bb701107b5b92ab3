package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a dashboard that refreshes every second costs Zipf traffic, and how long its replies take. */
final class DashboardCost implements Measurement {

    private static final String TITLE = "Zipf traffic with a dashboard";

    @Override
    public void measure(Rig rig, Results results) throws IOException {
        for (Site site : rig.sites()) {
            rig.say(TITLE + ": " + site.name());
            Trial trial = new Trial(site, Operation.REDIRECT);
            try (Repeated dashboard = new Repeated(Duration.ofSeconds(1), () -> refresh(site))) {
                trial.warmUp(rig.plan().warmUp());
            }
            for (int round = 0; round < rig.plan().rounds(); round++) {
                Duration turn = rig.plan().round();
                Trial.Outcome alone = round % 2 == 0 ? trial.run(Rounds.FLAT_OUT, turn) : null;
                Trial.Outcome watched = runWatched(trial, turn, results);
                results.add(
                        Metric.of(TITLE, "a second, times that without", 2).withTarget(Target.atLeast(0.8)),
                        site.name(),
                        watched.perSecond() / (alone != null ? alone : trial.run(Rounds.FLAT_OUT, turn)).perSecond());
            }
        }
    }

    private static Trial.Outcome runWatched(Trial trial, Duration turn, Results results) throws IOException {
        List<LongSummaryStatistics> refreshes = new CopyOnWriteArrayList<>();
        Trial.Outcome outcome;
        try (Repeated dashboard = new Repeated(Duration.ofSeconds(1), () -> refreshes.add(refresh(trial.site())))) {
            outcome = trial.run(Rounds.FLAT_OUT, turn);
        }
        String store = trial.site().name();
        results.add(Metric.of(TITLE, "requests a second", 0).withChart(), store, outcome.perSecond());
        results.add(
                Metric.of(TITLE, "slowest reply, ms", 0).withTarget(Target.atMost(1000)),
                store,
                refreshes.stream()
                                .mapToLong(LongSummaryStatistics::getMax)
                                .max()
                                .orElseThrow()
                        / 1e6);
        results.add(
                Metric.of(TITLE, "slowest whole refresh, ms", 0),
                store,
                refreshes.stream()
                                .mapToLong(LongSummaryStatistics::getSum)
                                .max()
                                .orElseThrow()
                        / 1e6);
        return outcome;
    }

    /** Asks for the last 30 days, one request after another, and gives the nanoseconds of each. */
    private static LongSummaryStatistics refresh(Site site) throws IOException {
        String dates = site.isBaseline()
                ? ""
                : "?from=" + LocalDate.now(ZoneOffset.UTC).minusDays(29);
        LongSummaryStatistics times = new LongSummaryStatistics();
        for (String path : List.of("/summary", "/api/v1/stats" + dates, "/api/v1/views", "/api/v1/top" + dates)) {
            long start = System.nanoTime();
            site.service().get(path);
            times.accept(System.nanoTime() - start);
        }
        return times;
    }
}
