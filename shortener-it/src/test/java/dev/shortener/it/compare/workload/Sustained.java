package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.Nginx;
import dev.shortener.it.compare.rig.Rig;
import dev.shortener.it.compare.rig.Site;
import dev.shortener.store.Store;
import dev.shortener.store.VisitJournal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A minute of Zipf traffic on each store, between two turns of nginx, and what waits in the journal meanwhile. */
record Sustained(StoreTargets ofNginx) implements Measurement {

    private static final String TITLE = "Zipf traffic for a minute";
    private static final Duration DURATION = Duration.ofMinutes(1);

    @Override
    public void measure(Rig rig, Results results) throws IOException {
        Metric share = ofNginx.of(Metric.of(TITLE, "share of nginx", 2));
        for (Site site : rig.sites()) {
            rig.say(TITLE + ": " + site.name());
            Trial trial = new Trial(site, Operation.REDIRECT);
            trial.warmUp(rig.plan().warmUp());
            OptionalDouble before = nginxRate(rig, trial);
            Trial.Outcome outcome = site.isBaseline() ? trial.run(Rounds.FLAT_OUT, DURATION) : watched(trial, results);
            OptionalDouble after = nginxRate(rig, trial);
            results.add(Metric.of(TITLE, "requests a second", 0).withChart(), site.name(), outcome.perSecond());
            before.ifPresent(
                    first -> results.add(share, site.name(), 2 * outcome.perSecond() / (first + after.orElseThrow())));
            outcome.recordCosts(results, TITLE, site.name());
        }
    }

    private static Trial.Outcome watched(Trial trial, Results results) throws IOException {
        Site site = trial.site();
        List<Sample> samples = new CopyOnWriteArrayList<>();
        Trial.Outcome outcome;
        try (Store store = site.storage().open(site.store());
                Repeated sampler = new Repeated(Duration.ofMillis(100), () -> samples.add(Sample.of(store)))) {
            outcome = trial.run(Rounds.FLAT_OUT, DURATION);
        }
        int half = samples.size() / 2;
        results.add(
                Metric.of(TITLE, "largest backlog in the first half, MB", 1),
                site.name(),
                most(samples.subList(0, half)));
        results.add(
                Metric.of(TITLE, "largest backlog in the second half, MB", 1),
                site.name(),
                most(samples.subList(half, samples.size())));
        results.add(
                Metric.of(TITLE, "longest from a visit to the end of its fold, s", 1)
                        .withTarget(Target.atMost(10)),
                site.name(),
                longestWait(samples));
        return outcome;
    }

    /** The first partition's journal, and all partitions' bytes that no fold has taken. */
    private record Sample(long nanos, @Nullable String fold, long openBytes) {

        static Sample of(Store store) {
            List<VisitJournal.State> states = IntStream.range(0, store.partitions())
                    .mapToObj(store.reports().orElseThrow().journal()::state)
                    .toList();
            VisitJournal.Mark mark = states.get(0).mark();
            return new Sample(
                    System.nanoTime(),
                    mark == null ? null : mark.fold(),
                    states.stream().mapToLong(VisitJournal.State::openBytes).sum());
        }
    }

    private static double most(List<Sample> samples) {
        return samples.stream().mapToLong(Sample::openBytes).max().orElseThrow() / (double) (1 << 20);
    }

    /** A fold's oldest visit came just after the fold before it began. */
    private static double longestWait(List<Sample> samples) {
        long longest = 0;
        long oldest = samples.get(0).nanos();
        Sample begun = samples.get(0);
        for (Sample sample : samples) {
            if (sample.fold() != null && !sample.fold().equals(begun.fold())) {
                oldest = begun.nanos();
                begun = sample;
            }
            longest = Math.max(longest, sample.nanos() - (sample.fold() == null ? begun.nanos() : oldest));
        }
        return longest / 1e9;
    }

    private static OptionalDouble nginxRate(Rig rig, Trial trial) throws IOException {
        Optional<Nginx> nginx = rig.nginx();
        return nginx.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Rounds.FLAT_OUT
                        .run(nginx.get().port(), trial.traffic(), Rounds.NGINX_TURN)
                        .perSecond());
    }
}
