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
 * Runs scripts through a client, and repeats them within the timeout for as long as the fault may pass. A call that
 * fails even so leaves a {@link Breaker}.
 */
final class RetryingRunner implements ScriptRunner {
    /** Every Cluster client has the right to one of these commands. With no {@code #!lua}, any Redis runs it. */
    private static final Script IS_CLUSTER = Script.of("is-cluster", """
            local function allows(subcommand) return not redis.pcall('CLUSTER', subcommand).err end
            return (allows('SLOTS') or allows('NODES')) and 1 or 0
            """);

    private static final Script PROBE = Script.of("probe", "return 1");

    private final ScriptClient client;
    private final String server;
    private final Duration timeout;
    private final boolean cluster;
    private final Map<String, Breaker> breakers = new ConcurrentHashMap<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** Makes the first call, which opens a connection, within {@code opening}. */
    RetryingRunner(ScriptClient client, String server, RedisOptions options, Attempts opening) {
        this.client = client;
        this.server = server;
        this.timeout = options.timeout();
        // The keys are never touched. They route the calls, and lie in the namespace for the sake of an ACL.
        String prefix = options.namespace() + ":";
        this.cluster = run(IS_CLUSTER, List.of(prefix.getBytes(UTF_8)), List.of(), opening)
                        .equals(1L)
                || refusesTwoSlots(prefix, opening);
    }

    /** A sharded Redis behind one endpoint has no CLUSTER command to show, but does keep a call to one slot. */
    private boolean refusesTwoSlots(String prefix, Attempts attempts) {
        try {
            run(
                    PROBE,
                    List.of((prefix + "{a}").getBytes(UTF_8), (prefix + "{b}").getBytes(UTF_8)),
                    List.of(),
                    attempts);
            return false;
        } catch (StoreUnavailableException e) {
            if (attempts.lastFailure()
                    .filter(failure -> failure.fault() == Fault.CROSS_SLOT)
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
        Attempts attempts = new Attempts(server, timeout);
        try {
            return run(script, keys, args, attempts);
        } catch (StoreUnavailableException e) {
            attempts.lastFailure()
                    .filter(failure -> failure.fault().mayPass())
                    .ifPresent(failure -> trip(key, failure));
            throw e;
        }
    }

    private void requireInReach(String part) {
        Breaker breaker = breakers.get(part);
        if (breaker != null) {
            breaker.check().ifPresent(failure -> {
                throw failure.toException(server);
            });
            breakers.remove(part, breaker);
        }
    }

    private void trip(byte[] key, Failure failure) {
        breakers.putIfAbsent(
                partOf(key), new Breaker(failure, () -> client.eval(PROBE, List.of(key), List.of()), timeout));
    }

    /** Names what fails as one: the whole of a single server, or on a Cluster the keys that must share a slot. */
    private String partOf(byte[] key) {
        if (!cluster) {
            return "";
        }
        String name = new String(key, UTF_8);
        int tagEnd = name.indexOf('}');
        return tagEnd < 0 ? name : name.substring(0, tagEnd);
    }

    private Object run(Script script, List<byte[]> keys, List<byte[]> args, Attempts attempts) {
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
                known &= failure.fault() != Fault.NO_SCRIPT;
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
