package dev.shortener.http.metrics;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A histogram with fixed buckets. Micrometer's histograms need a registry before they can record, and the registry is
 * not loaded until the first scrape.
 */
final class FixedHistogram {
    private final double perUnit;
    private final double[] bounds;
    private final LongAdder[] counts;
    private final LongAdder sum = new LongAdder();

    /**
     * Makes an empty histogram.
     *
     * @param perUnit recorded units per exported unit, such as 1e9 to record nanoseconds and export seconds
     * @param bounds the buckets' inclusive upper bounds, ascending and in exported units
     */
    FixedHistogram(double perUnit, double... bounds) {
        this.perUnit = perUnit;
        this.bounds = DoubleStream.concat(DoubleStream.of(bounds), DoubleStream.of(Double.POSITIVE_INFINITY))
                .toArray();
        this.counts = Stream.generate(LongAdder::new).limit(this.bounds.length).toArray(LongAdder[]::new);
    }

    void record(long amount) {
        double value = amount / perUnit;
        int bucket = 0;
        while (value > bounds[bucket]) {
            bucket++;
        }
        counts[bucket].increment();
        sum.add(amount);
    }

    void bindTo(PrometheusMeterRegistry registry, String name, String help) {
        registry.getPrometheusRegistry()
                .register(() -> HistogramSnapshot.builder()
                        .name(name)
                        .help(help)
                        .dataPoint(snapshot())
                        .build());
    }

    private HistogramDataPointSnapshot snapshot() {
        long[] now = Stream.of(counts).mapToLong(LongAdder::sum).toArray();
        return HistogramDataPointSnapshot.builder()
                .classicHistogramBuckets(ClassicHistogramBuckets.of(bounds, now))
                .sum(sum.sum() / perUnit)
                .build();
    }
}
