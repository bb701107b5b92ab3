package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.FixedRate;
import dev.shortener.it.compare.load.Load;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.time.Duration;

/** What a search for text that never pauses costs the redirects of the same service. */
final class SearchCost {
    private static final String TITLE = "Zipf traffic beside a search";
    private static final Load STEADY = new FixedRate(Rounds.CONNECTIONS, 2000);

    /** A load's outcome without a search, and with one. */
    private record Outcomes(Trial.Outcome alone, Trial.Outcome beside) {}

    private SearchCost() {}

    static void measure(Plan plan, Site site, Results results) throws IOException {
        Trial trial = new Trial(site, Operation.REDIRECT);
        try (Repeated search = searching(site)) {
            trial.warmUp(plan.warmUp());
        }
        for (int round = 0; round < plan.rounds(); round++) {
            Outcomes flatOut = run(trial, Rounds.FLAT_OUT, plan.round(), round % 2 == 0);
            results.add(
                    Metric.of(TITLE, "requests a second", 0),
                    site.name(),
                    flatOut.beside().perSecond());
            results.add(
                    Metric.of(TITLE, "a second, times that without", 2),
                    site.name(),
                    flatOut.beside().perSecond() / flatOut.alone().perSecond());

            Outcomes steady = run(trial, STEADY, plan.round(), round % 2 == 0);
            double p99 = steady.beside().replies().millis(302, 99);
            results.add(Metric.of(TITLE, "p99 at 2,000 a second, ms", 2), site.name(), p99);
            results.add(
                    Metric.of(TITLE, "p99, times that without", 2),
                    site.name(),
                    p99 / steady.alone().replies().millis(302, 99));
        }
    }

    private static Outcomes run(Trial trial, Load load, Duration turn, boolean aloneFirst) throws IOException {
        Trial.Outcome alone = aloneFirst ? trial.run(load, turn) : null;
        Trial.Outcome beside;
        try (Repeated search = searching(trial.site())) {
            beside = trial.run(load, turn);
        }
        return new Outcomes(alone != null ? alone : trial.run(load, turn), beside);
    }

    /** Each request takes longer than the period, so the next follows at once. */
    private static Repeated searching(Site site) {
        return new Repeated(
                Duration.ofMillis(1), () -> site.service().get("/api/v1/links?q=" + SearchedLinks.RARE_WORD));
    }
}
