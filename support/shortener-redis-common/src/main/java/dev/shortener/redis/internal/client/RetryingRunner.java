package dev.shortener.redis.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.StoreUnavailableException;
import dev.shortener.redis.RedisOptions;
import dev.shortener.redis.internal.Script;
import dev.shortener.redis.internal.ScriptRunner;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs scripts through a client, and retries transient failures within the timeout. When a call runs out of retries, a
 * {@link CircuitBreaker} opens for that part of Redis.
 */
final class RetryingRunner implements ScriptRunner {
    /**
     * Detects a Cluster. Any user of a Cluster client is allowed at least one of these two commands. The script has no
     * {@code #!lua} line, so that a Redis before 7.0 can run it too.
     */
    private static final Script IS_CLUSTER = Script.of("is-cluster", """
            local function allows(subcommand) return not redis.pcall('CLUSTER', subcommand).err end
            return (allows('SLOTS') or allows('NODES')) and 1 or 0
            """);

    private static final Script PROBE = Script.of("probe", "return 1");

    private final ScriptClient client;
    private final String server;
    private final Duration timeout;
    private final boolean cluster;
    private final Map<String, CircuitBreaker> breakers = new ConcurrentHashMap<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    /**
     * Finds out whether Redis is sharded. That is the first call, which opens a connection, so it has the longer time
     * of {@code opening}.
     */
    RetryingRunner(ScriptClient client, String server, RedisOptions options, RetryBudget opening) {
        this.client = client;
        this.server = server;
        this.timeout = options.timeout();
        // The scripts never touch these keys, which only route the calls. They are in the namespace, because the user's
        // ACL may allow no others.
        String prefix = options.namespace() + ":";
        this.cluster = run(IS_CLUSTER, List.of(prefix.getBytes(UTF_8)), List.of(), opening)
                        .equals(1L)
                || refusesTwoSlots(prefix, opening);
    }

    /**
     * Detects a sharded Redis behind one endpoint. It has no CLUSTER command, but it refuses a call with keys in two
     * slots.
     */
    private boolean refusesTwoSlots(String prefix, RetryBudget attempts) {
        try {
            run(
                    PROBE,
                    List.of((prefix + "{a}").getBytes(UTF_8), (prefix + "{b}").getBytes(UTF_8)),
                    List.of(),
                    attempts);
            return false;
        } catch (StoreUnavailableException e) {
            if (attempts.lastFailure()
                    .filter(failure -> failure.kind() == FailureKind.CROSS_SLOT)
                    .isEmpty()) {
                throw e;
            }
            return true;
        }
    }

    @Override
    public Object run(Script script, List<byte[]> keys, List<byte[]> args) {
        byte[] key = keys.get(0);
        if (!breakers.isEmpty() && !closed.get()) {
            requireInReach(partOf(key));
        }
        RetryBudget attempts = new RetryBudget(server, timeout);
        try {
            return run(script, keys, args, attempts);
        } catch (StoreUnavailableException e) {
            attempts.lastFailure()
                    .filter(failure -> failure.kind().isTransient())
                    .ifPresent(failure -> trip(key, failure));
            throw e;
        }
    }

    private void requireInReach(String part) {
        CircuitBreaker breaker = breakers.get(part);
        if (breaker != null) {
            breaker.check().ifPresent(failure -> {
                throw failure.toException(server);
            });
            breakers.remove(part, breaker);
        }
    }

    private void trip(byte[] key, Failure failure) {
        breakers.putIfAbsent(
                partOf(key), new CircuitBreaker(failure, () -> client.eval(PROBE, List.of(key), List.of()), timeout));
    }

    /**
     * Names the part of Redis that one circuit breaker covers: all of a single server, or on a Cluster the keys with
     * this key's hash tag.
     */
    private String partOf(byte[] key) {
        if (!cluster) {
            return "";
        }
        String name = new String(key, UTF_8);
        int tagEnd = name.indexOf('}');
        return tagEnd < 0 ? name : name.substring(0, tagEnd);
    }

    private Object run(Script script, List<byte[]> keys, List<byte[]> args, RetryBudget attempts) {
        boolean known = true;
        while (!closed.get()) {
            try {
                if (attempts.isFirst()) {
                    return attempts.await(client.firstEvalSha(script, keys, args));
                }
                return attempts.await(known ? client.evalSha(script, keys, args) : client.eval(script, keys, args));
            } catch (StoreUnavailableException e) {
                throw e;
            } catch (ExecutionException | TimeoutException | RuntimeException e) {
                Failure failure = Failure.of(e);
                known &= failure.kind() != FailureKind.NO_SCRIPT;
                attempts.failed(failure);
            }
        }
        throw new StoreUnavailableException("The store is closed");
    }

    @Override
    public boolean isCluster() {
        return cluster;
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            client.close();
        }
    }
}
