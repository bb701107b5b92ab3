package dev.shortener.it.compare.workload;

import dev.shortener.it.compare.load.Load;
import dev.shortener.it.compare.load.Replies;
import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.compare.load.Traffic;
import dev.shortener.it.compare.report.Metric;
import dev.shortener.it.compare.report.Results;
import dev.shortener.it.compare.report.Target;
import dev.shortener.it.compare.rig.RedisInfo;
import dev.shortener.it.compare.rig.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One operation on one site. Every run is checked: each reply has its status, and the counts match the replies. */
record Trial(Site site, Operation operation, Traffic traffic) {
    /** The default of the setting {@code cache.size}. */
    private static final int CACHE_SIZE = 100_000;

    private static final Duration WARM_UP_STEP = Duration.ofSeconds(2);

    /** A service is warm once its compilers work no longer than this in a step. */
    private static final double QUIET_COMPILER_SECONDS = 0.2;

    /**
     * What a run cost, for each request. The service folds visits after it has answered them, so a run ends only when
     * the statistics have them all.
     */
    record Outcome(Replies replies, double perSecond, double serviceMicros, Optional<RedisCost> redis) {
        void recordCosts(Results results, String section, String store) {
            results.add(Metric.of(section, "service CPU per request, us", 1).withChart(), store, serviceMicros);
            redis.ifPresent(cost -> {
                results.add(Metric.of(section, "Redis CPU per request, us", 1), store, cost.micros());
                results.add(Metric.of(section, "Redis commands per request", 2), store, cost.commands());
                results.add(Metric.of(section, "requests per script", 1), store, 1 / cost.scripts());
            });
        }

        /** Records each cost as a multiple of another run's. The target is for the service's CPU. */
        void recordAgainst(Outcome other, String what, Target target, Results results, String section, String store) {
            results.add(Metric.of(section, "a second, times " + what, 2), store, perSecond / other.perSecond);
            results.add(
                    Metric.of(section, "service CPU, times " + what, 2).withTarget(target),
                    store,
                    serviceMicros / other.serviceMicros);
            redis.ifPresent(cost -> results.add(
                    Metric.of(section, "Redis CPU, times " + what, 2),
                    store,
                    cost.micros() / other.redis.orElseThrow().micros()));
        }
    }

    record RedisCost(double micros, double commands, double scripts) {
        static RedisCost between(RedisInfo before, RedisInfo after, long requests) {
            return new RedisCost(
                    (after.cpuSeconds() - before.cpuSeconds()) * 1e6 / requests,
                    (after.commands() - before.commands()) / requests,
                    (after.scripts() - before.scripts()) / requests);
        }
    }

    Trial(Site site, Operation operation) {
        this(site, operation, operation.on(site.codes()));
    }

    /**
     * Loads the service until its code is compiled. Zipf traffic would take millions of requests to fill the cache, as
     * it has in a service that has run for a while, so the links that fit are first visited in turn.
     */
    void warmUp(Duration atMost) throws IOException {
        if (operation == Operation.REDIRECT && !site.cacheFilled().getAndSet(true)) {
            List<String> cached =
                    site.codes().subList(0, Math.min(CACHE_SIZE, site.codes().size()));
            Trial filling = new Trial(site, operation, Requests.inTurn(cached));
            long visited = 0;
            while (visited < cached.size()) {
                visited += filling.run(Rounds.FLAT_OUT, Duration.ofSeconds(1))
                        .replies()
                        .total();
            }
        }
        long end = System.nanoTime() + atMost.toNanos();
        double compiled = site.service().compilerSeconds();
        double earlier;
        do {
            run(Rounds.FLAT_OUT, Collections.min(List.of(WARM_UP_STEP, atMost)));
            earlier = compiled;
            compiled = site.service().compilerSeconds();
        } while (compiled - earlier > QUIET_COMPILER_SECONDS && System.nanoTime() - end < 0);
    }

    Outcome run(Load load, Duration duration) throws IOException {
        Totals before = Totals.of(site.service());
        Optional<RedisInfo> redisBefore = site.redisInfo();
        double cpuBefore = site.service().cpuSeconds();
        Replies replies;
        try {
            replies = load.run(site.service().port(), traffic, duration);
        } finally {
            site.service().requireAlive();
        }
        long answeredAt = System.nanoTime();
        Totals after = Totals.of(site.service());
        long requests = replies.total();
        Outcome outcome = new Outcome(
                replies,
                requests / (requests / replies.perSecond() + (System.nanoTime() - answeredAt) / 1e9),
                (site.service().cpuSeconds() - cpuBefore) * 1e6 / requests,
                site.redisInfo().map(info -> RedisCost.between(redisBefore.orElseThrow(), info, requests)));

        if (replies.count(operation.status) != requests) {
            throw new CheckFailed("%s should have answered %d every time, but its statuses were %s."
                    .formatted(site.name(), operation.status, replies.statuses()));
        }
        after.since(before).requireEqualTo(operation.served(replies), site.name());
        return outcome;
    }
}
