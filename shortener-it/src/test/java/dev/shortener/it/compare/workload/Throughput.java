package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.Replies;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How many requests of one kind each store answers a second, and what each costs. */
record Throughput(String title, Operation operation, StoreTargets ofNginx) implements Measurement {
    @Override
    public void measure(Rig rig, Results results) throws IOException {
        Map<String, Double> heapBefore = new HashMap<>();
        if (operation.status == 404) {
            for (Site site : rig.sites()) {
                heapBefore.put(site.name(), site.service().liveMegabytes());
            }
        }
        Rounds.run(rig, title, operation, Rounds.FLAT_OUT, results, recorder(results));
        if (operation == Operation.HOT) {
            Wrk.measure(rig, results, title);
        }
        for (Site site : rig.sites()) {
            results.add(
                    metric("resident memory, MB", 0),
                    site.name(),
                    site.service().residentMegabytes());
            double live = site.service().liveMegabytes();
            results.add(metric("live heap, MB of 256", 1), site.name(), live);
            if (heapBefore.containsKey(site.name())) {
                results.add(metric("growth of the live heap, MB", 1), site.name(), live - heapBefore.get(site.name()));
            }
        }
    }

    private Rounds.Recorder recorder(Results results) {
        Metric rate = metric("requests a second", 0).withChart();
        Metric share = ofNginx.of(metric("share of nginx", 2));
        return new Rounds.Recorder() {
            @Override
            public void nginx(Replies nginx) {
                results.add(rate, Nginx.NAME, nginx.perSecond());
            }

            @Override
            public void store(Site site, Trial.Outcome outcome, Optional<Replies> sameRound) {
                String store = site.name();
                double perSecond = outcome.perSecond();
                results.add(rate, store, perSecond);
                sameRound.ifPresent(nginx -> results.add(share, store, perSecond / nginx.perSecond()));
                outcome.recordCosts(results, title, store);
            }
        };
    }

    private Metric metric(String name, int decimals) {
        return Metric.of(title, name, decimals);
    }
}
