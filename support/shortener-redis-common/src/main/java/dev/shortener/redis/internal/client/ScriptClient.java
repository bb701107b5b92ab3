package dev.shortener.redis.internal.client;

import dev.shortener.redis.internal.Script;
import java.util.List;
import java.util.concurrent.Future;

/**
 * What each adapter implements with its Redis client: one attempt at one command, on the primary that owns the first
 * key. Only {@link #firstEvalSha} may block. A failure is the client's own exception, and the caller cancels an attempt
 * that takes too long.
 */
public interface ScriptClient extends AutoCloseable {
    /** Sends {@code EVALSHA}. */
    Future<Object> evalSha(Script script, List<byte[]> keys, List<byte[]> args);

    /**
     * Sends a call's first {@code EVALSHA}. A client that is certain to time out within {@link
     * StoreOpener#attemptTimeout} may block here for the reply, since the call still has all of its time.
     */
    default Future<Object> firstEvalSha(Script script, List<byte[]> keys, List<byte[]> args) {
        return evalSha(script, keys, args);
    }

    /** Sends {@code EVAL}, after which that server knows the script. */
    Future<Object> eval(Script script, List<byte[]> keys, List<byte[]> args);

    /** Releases what the adapter opened itself. */
    @Override
    void close();
}
