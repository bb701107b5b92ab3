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
public final class Stores {
    /** The first call loads the client's classes and sets up TLS, which can take seconds on a busy machine. */
    private static final Duration MIN_OPENING_TIME = Duration.ofSeconds(6);

    private Stores() {}

    /** Opens a store on a client that {@code connector} makes for the URL. */
    public static Store connect(String url, RedisOptions options, Function<RedisUrl, ScriptClient> connector) {
        RedisUrl parsed = RedisUrl.parse(url, options);
        return open("Redis at " + parsed, options, () -> connector.apply(parsed));
    }

    /** Opens a store on a client that is already set up. */
    public static Store using(ScriptClient client, RedisOptions options) {
        return open("Redis", options, () -> client);
    }

    /** How long one attempt waits for its reply: half of the call's time, which leaves room to repeat a lost one. */
    public static Duration attemptTimeout(Duration timeout) {
        return Duration.ofMillis((timeout.toMillis() + 1) / 2);
    }

    /** When a silent connection is closed: a little before its attempt ends, or the next one could still be sent on it. */
    static Duration silenceLimit(Duration timeout) {
        return attemptTimeout(timeout).multipliedBy(9).dividedBy(10);
    }

    private static Store open(String server, RedisOptions options, Supplier<ScriptClient> connector) {
        Duration openingTime = Collections.max(List.of(options.timeout(), MIN_OPENING_TIME));
        ScriptClient client = create(connector, new Attempts(server, openingTime, options.timeout()));
        try {
            ScriptRunner runner =
                    new RetryingRunner(client, server, options, new Attempts(server, openingTime, options.timeout()));
            return RedisStore.open(runner, options);
        } catch (RuntimeException e) {
            client.close();
            throw e;
        }
    }

    private static ScriptClient create(Supplier<ScriptClient> connector, Attempts attempts) {
        while (true) {
            try {
                return connector.get();
            } catch (RuntimeException e) {
                attempts.failed(Failure.of(e));
            }
        }
    }
}
