package dev.shortener.http.metrics;

import static java.util.Objects.requireNonNull;

import dev.shortener.ShortenerListener;
import dev.shortener.http.front.RateLimitObserver;
import dev.shortener.http.front.VisitObserver;
import dev.shortener.http.text.EnumNames;
import dev.shortener.visitor.VisitReply.Outcome;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** What has happened since the start. Recording takes no lock, reads no clock and allocates nothing. */
public final class Measurements implements ShortenerListener, VisitObserver, RateLimitObserver {
    private static final double NANOS_PER_SECOND = 1e9;

    private final Map<Outcome, LongAdder> outcomes = new EnumMap<>(Outcome.class);
    private final FixedHistogram latency =
            new FixedHistogram(NANOS_PER_SECOND, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5);
    private final FixedHistogram batches = new FixedHistogram(1, 1, 4, 16, 64, 256, 1024);
    private final LongAdder hits = new LongAdder();
    private final LongAdder misses = new LongAdder();
    private final LongAdder storeErrors = new LongAdder();
    private final LongAdder creates = new LongAdder();
    private final LongAdder rateLimited = new LongAdder();
    private final LongAdder webhookFailures = new LongAdder();

    public Measurements() {
        for (Outcome outcome : Outcome.values()) {
            outcomes.put(outcome, new LongAdder());
        }
    }

    @Override
    public void answered(Outcome outcome, long nanos) {
        requireNonNull(outcomes.get(outcome)).increment();
        latency.record(nanos);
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
    public void rateLimited() {
        rateLimited.increment();
    }

    @Override
    public void webhookFailed() {
        webhookFailures.increment();
    }

    void bindTo(PrometheusMeterRegistry registry) {
        for (Outcome outcome : Outcome.values()) {
            counter("shortener.redirects", "Requests for a short URL", requireNonNull(outcomes.get(outcome)))
                    .tag("outcome", EnumNames.of(outcome))
                    .register(registry);
        }
        String lookups = "Look-ups of a visited link in the cache";
        counter("shortener.cache.lookups", lookups, hits).tag("result", "hit").register(registry);
        counter("shortener.cache.lookups", lookups, misses)
                .tag("result", "miss")
                .register(registry);
        counter("shortener.store.errors", "Failed batches and sweeps", storeErrors)
                .register(registry);
        counter("shortener.creates", "Links that were made, without imported ones", creates)
                .register(registry);
        counter("shortener.rate.limited", "Requests that were refused with 429", rateLimited)
                .register(registry);
        counter("shortener.webhook.failures", "Deliveries that got no reply, or no 2xx", webhookFailures)
                .register(registry);
        latency.bindTo(registry, "shortener_redirect_duration_seconds", "From a request for a short URL to its reply");
        batches.bindTo(registry, "shortener_batch_visits", "Visits in each batch that the store confirmed");
    }

    private static FunctionCounter.Builder<LongAdder> counter(String name, String description, LongAdder count) {
        return FunctionCounter.builder(name, count, LongAdder::sum).description(description);
    }
}
