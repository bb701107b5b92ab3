package dev.shortener.redis.internal;

import dev.shortener.StoreUnavailableException;
import java.util.List;

/** All that the store asks of a Redis client. Safe from any thread. */
public interface ScriptRunner extends AutoCloseable {
    /**
     * Runs a script on the primary that owns the first key. It may run more than once, so it must be safe to repeat.
     *
     * @param keys at least one, and on Cluster all in one slot
     * @return a {@code Long}, a {@code byte[]} or a {@code List} of these and of lists; a script never answers nil
     * @throws StoreUnavailableException if Redis answers with an error, or not within the timeout
     */
    Object run(Script script, List<byte[]> keys, List<byte[]> args);

    /** Whether a call's keys must share a slot: on a Cluster, or on a sharded Redis behind one endpoint. */
    boolean isCluster();

    /** Releases what the runner opened itself, and never a client that the caller handed in. */
    @Override
    void close();
}
