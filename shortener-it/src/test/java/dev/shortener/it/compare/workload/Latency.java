package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.FixedRate;
import dev.shortener.it.compare.load.Replies;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Contender;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.util.Optional;

/** How long redirects take at a fixed rate, well below what the service can do. */
final class Latency implements Measurement {
    private static final String TITLE = "Zipf traffic at 5,000 a second";
    private static final FixedRate LOAD = new FixedRate(Rounds.CONNECTIONS, 5000);
    private static final Metric RATIO = Metric.of(TITLE, "p99 as a multiple of nginx's", 1);
    private static final Metric AGAINST_BASELINE = Metric.of(TITLE, "p99, times the old", 2)
            .withTarget(Target.atMost(1))
            .withException(Contender.EMBEDDED.toString(), Target.NONE);

    @Override
    public void measure(Rig rig, Results results) throws IOException {
        Rounds.run(rig, TITLE, Operation.REDIRECT, LOAD, results, new Rounds.Recorder() {
            @Override
            public void nginx(Replies nginx) {
                percentiles(results, Nginx.NAME, nginx);
            }

            @Override
            public void store(Site site, Trial.Outcome outcome, Optional<Replies> sameRound) {
                Replies replies = outcome.replies();
                percentiles(results, site.name(), replies);
                sameRound.ifPresent(
                        nginx -> results.add(RATIO, site.name(), replies.millis(302, 99) / nginx.millis(302, 99)));
                outcome.recordCosts(results, TITLE, site.name());
            }

            @Override
            public void againstBaseline(String store, Replies today, Replies old) {
                results.add(AGAINST_BASELINE, store, today.millis(302, 99) / old.millis(302, 99));
            }
        });
    }

    private static void percentiles(Results results, String column, Replies replies) {
        for (String percentile : new String[] {"50", "99", "99.9"}) {
            Metric metric = Metric.of(TITLE, "p" + percentile + ", ms", 2).withChart();
            results.add(metric, column, replies.millis(302, Double.parseDouble(percentile)));
        }
    }
}
