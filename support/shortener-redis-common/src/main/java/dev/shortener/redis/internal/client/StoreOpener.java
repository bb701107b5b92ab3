package dev.shortener.redis.internal.client;

import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.RedisStore;
import dev.shortener.redis.internal.ScriptRunner;
import dev.shortener.store.Store;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Opens a store on an adapter's client. If that fails, whatever was opened on the way is closed. */
public final class StoreOpener {
    /** The first call loads the client's classes and sets up TLS, which can take seconds on a busy machine. */
    private static final Duration MIN_OPENING_TIME = Duration.ofSeconds(6);

    private StoreOpener() {}

    /** Opens a store on a client that {@code connector} makes for the URL. */
    public static Store connect(String url, RedisOptions options, Function<RedisUrl, ScriptClient> connector) {
        RedisUrl parsed = RedisUrl.parse(url, options);
        return open("Redis at " + parsed, options, () -> connector.apply(parsed));
    }

    /** Opens a store on a client that is already set up. */
    public static Store using(ScriptClient client, RedisOptions options) {
        return open("Redis", options, () -> client);
    }

    /**
     * How long one attempt waits for its reply. It is half of the call's time, which leaves room for a retry if the
     * reply is lost.
     */
    public static Duration attemptTimeout(Duration timeout) {
        return Duration.ofMillis((timeout.toMillis() + 1) / 2);
    }

    /**
     * How long a connection may stay silent before it is closed. It is a little less than one attempt, so that the
     * retry cannot be sent on the same connection.
     */
    static Duration silenceLimit(Duration timeout) {
        return attemptTimeout(timeout).multipliedBy(9).dividedBy(10);
    }

    private static Store open(String server, RedisOptions options, Supplier<ScriptClient> connector) {
        Duration openingTime = Collections.max(List.of(options.timeout(), MIN_OPENING_TIME));
        ScriptClient client = create(connector, new RetryBudget(server, openingTime, options.timeout()));
        try {
            ScriptRunner runner = new RetryingRunner(
                    client, server, options, new RetryBudget(server, openingTime, options.timeout()));
            return RedisStore.open(runner, options);
        } catch (RuntimeException e) {
            client.close();
            throw e;
        }
    }

    private static ScriptClient create(Supplier<ScriptClient> connector, RetryBudget attempts) {
        while (true) {
            try {
                return connector.get();
            } catch (RuntimeException e) {
                attempts.failed(Failure.of(e));
            }
        }
    }
}
