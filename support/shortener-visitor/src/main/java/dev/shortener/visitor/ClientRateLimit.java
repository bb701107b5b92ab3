package dev.shortener.visitor;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import io.github.bucket4j.TimeMeter;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Limits how often each client may do something, with a token bucket for each IPv4 address or IPv6 /64. It counts in this
 * process only, and remembers at most 50,000 clients. Thread-safe.
 */
public final class ClientRateLimit {
    static final int MAX_CLIENTS = 50_000;

    private final int burst;
    private final int perMinute;
    private final String refusal;
    private final TimeMeter time;
    private final Cache<ByteBuffer, Bucket> buckets;

    ClientRateLimit(int burst, int perMinute, String refusal, TimeMeter time) {
        this.burst = burst;
        this.perMinute = perMinute;
        this.refusal = refusal;
        this.time = time;
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CLIENTS)
                // An idle bucket has refilled completely after this long, so evicting it loses nothing.
                .expireAfterAccess(Duration.ofMinutes(burst).dividedBy(perMinute))
                .ticker(time::currentTimeNanos)
                .executor(Runnable::run)
                .build();
    }

    /**
     * Gives each client a bucket of {@code limit} uses, which may be taken in one burst and refill evenly over a
     * minute.
     *
     * @param refusal the sentence with which a {@link RateLimitedException}'s message begins
     * @throws IllegalArgumentException if the limit is less than 1
     */
    public static ClientRateLimit perMinute(int limit, String refusal) {
        if (limit < 1) {
            throw new IllegalArgumentException("A rate limit is at least 1 a minute.");
        }
        return new ClientRateLimit(limit, limit, refusal, TimeMeter.SYSTEM_NANOTIME);
    }

    /**
     * Counts one use.
     *
     * @throws RateLimitedException if the client has none left
     */
    public void take(InetAddress client) {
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
