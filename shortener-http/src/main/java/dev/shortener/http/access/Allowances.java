package dev.shortener.http.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortener.http.problem.RateLimitedException;
import dev.shortener.http.visitor.ClientAddresses;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import io.github.bucket4j.TimeMeter;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A token bucket for each client, in a bounded table. */
final class Allowances {
    static final int MAX_CLIENTS = 50_000;

    private final int burst;
    private final int perMinute;
    private final String refusal;
    private final TimeMeter time;
    private final Cache<ByteBuffer, Bucket> buckets;

    Allowances(int burst, int perMinute, String refusal, TimeMeter time) {
        this.burst = burst;
        this.perMinute = perMinute;
        this.refusal = refusal;
        this.time = time;
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CLIENTS)
                // By then the bucket is full again, so an address is kept no longer than it is needed.
                .expireAfterAccess(Duration.ofMinutes(burst).dividedBy(perMinute))
                .ticker(time::currentTimeNanos)
                .executor(Runnable::run)
                .build();
    }

    /** Uses one up, or throws {@link RateLimitedException}. */
    void take(InetAddress client) {
        ConsumptionProbe probe = buckets.get(ClientAddresses.network(client), unused -> newBucket())
                .tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw refuse(probe.getNanosToWaitForRefill());
        }
    }

    /** Throws {@link RateLimitedException} where {@link #take} would, and uses nothing up. */
    void requireAny(InetAddress client) {
        Bucket bucket = buckets.getIfPresent(ClientAddresses.network(client));
        EstimationProbe probe = bucket == null ? null : bucket.estimateAbilityToConsume(1);
        if (probe != null && !probe.canBeConsumed()) {
            throw refuse(probe.getNanosToWaitForRefill());
        }
    }

    void giveBack(InetAddress client) {
        Bucket bucket = buckets.getIfPresent(ClientAddresses.network(client));
        if (bucket != null) {
            bucket.addTokens(1);
        }
    }

    long clients() {
        buckets.cleanUp();
        return buckets.estimatedSize();
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(perMinute, Duration.ofMinutes(1)))
                .withCustomTimePrecision(time)
                .build();
    }

    private RateLimitedException refuse(long nanosToWait) {
        return new RateLimitedException(refusal, TimeUnit.NANOSECONDS.toSeconds(nanosToWait - 1) + 1);
    }
}
