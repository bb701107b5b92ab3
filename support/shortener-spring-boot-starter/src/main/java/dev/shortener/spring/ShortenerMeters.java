package dev.shortener.spring;

import static java.util.Objects.requireNonNull;

import dev.shortener.ShortenerListener;
import dev.shortener.visitor.VisitReply.Outcome;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Records what the shortener does, under the names that the service's own metrics have. */
final class ShortenerMeters implements ShortenerListener, VisitFilter.Observer {
    private final Map<Outcome, Counter> outcomes = new EnumMap<>(Outcome.class);
    private final Timer latency;
    private final DistributionSummary batches;
    private final Counter hits;
    private final Counter misses;
    private final Counter storeErrors;
    private final Counter creates;
    private final Counter webhookFailures;

    ShortenerMeters(MeterRegistry registry) {
        for (Outcome outcome : Outcome.values()) {
            String name = outcome.name().toLowerCase(Locale.ROOT).replace('_', '-');
            outcomes.put(outcome, registry.counter("shortener.redirects", "outcome", name));
        }
        latency = registry.timer("shortener.redirect.duration");
        batches = registry.summary("shortener.batch.visits");
        hits = registry.counter("shortener.cache.lookups", "result", "hit");
        misses = registry.counter("shortener.cache.lookups", "result", "miss");
        storeErrors = registry.counter("shortener.store.errors");
        creates = registry.counter("shortener.creates");
        webhookFailures = registry.counter("shortener.webhook.failures");
    }

    @Override
    public void answered(Outcome outcome, long nanos) {
        requireNonNull(outcomes.get(outcome)).increment();
        latency.record(Duration.ofNanos(nanos));
    }

    @Override
    public void batchCounted(int visits) {
        batches.record(visits);
    }

    @Override
    public void cacheHit() {
        hits.increment();
    }

    @Override
    public void cacheMissed() {
        misses.increment();
    }

    @Override
    public void storeFailed() {
        storeErrors.increment();
    }

    @Override
    public void linkCreated() {
        creates.increment();
    }

    @Override
    public void webhookFailed() {
        webhookFailures.increment();
    }
}
