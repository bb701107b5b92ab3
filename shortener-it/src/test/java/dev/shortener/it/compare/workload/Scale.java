package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Plan;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** What ten times the links do to the cost of a request, which is the inverse of its throughput. */
record Scale(List<Operation> operations) implements Measurement {
    private static final int FACTOR = 10;

    @Override
    public void measure(Rig parent, Results results) throws IOException {
        int links = parent.plan().links();
        try (Rig rig = parent.temporary()) {
            List<Site> large = rig.newSites(FACTOR * links);
            List<Site> small = rig.newSites(links);
            for (int i = 0; i < small.size(); i++) {
                measure(rig, results, small.get(i), large.get(i));
            }
        }
    }

    private void measure(Rig rig, Results results, Site small, Site large) throws IOException {
        Plan plan = rig.plan();
        String title = String.format(Locale.ROOT, "%,d links against %,d", FACTOR * plan.links(), plan.links());
        if (!operations.contains(Operation.REDIRECT)) {
            // Reads should find statistics and a ranking.
            new Trial(small, Operation.REDIRECT).run(Rounds.FLAT_OUT, plan.round());
            new Trial(large, Operation.REDIRECT).run(Rounds.FLAT_OUT, plan.round());
        }
        for (Operation operation : operations) {
            String name = operation.name().toLowerCase(Locale.ROOT);
            rig.say(title + ": " + name + " on " + small.name());
            Metric rate = Metric.of(title, name + ", a second with more links", 0);
            Metric cost = Metric.of(title, name + ", times the cost", 2).withTarget(Target.atMost(1.3));
            new Pair(new Trial(small, operation), new Trial(large, operation)).run(plan, (few, many) -> {
                results.add(rate, small.name(), many.perSecond());
                results.add(cost, small.name(), few.perSecond() / many.perSecond());
            });
        }
        results.add(
                Metric.of(title, "live heap, MB of 256", 1),
                large.name(),
                large.service().liveMegabytes());
    }
}
