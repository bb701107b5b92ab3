package dev.shortener.redis.springdata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.springframework.data.redis.connection.ReturnType.MULTI;

import dev.shortener.redis.internal.Script;
import dev.shortener.redis.internal.client.CallThreads;
import dev.shortener.redis.internal.client.ScriptClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisScriptingCommands;

/**
 * Sends scripts with Spring Data Redis, whichever driver is behind it. Spring must be told the type of a reply
 * beforehand, so each script is wrapped to answer a list of one.
 */
final class SpringDataScripts implements ScriptClient {
    private final RedisConnectionFactory factory;
    private final boolean givesUpInTime;
    private final Runnable release;
    private final CallThreads threads = new CallThreads();
    private final Map<String, Script> wrapped = new ConcurrentHashMap<>();

    private SpringDataScripts(RedisConnectionFactory factory, boolean givesUpInTime, Runnable release) {
        this.factory = factory;
        this.givesUpInTime = givesUpInTime;
        this.release = release;
    }

    /** Uses the caller's factory, whose timeouts are unknown, and leaves it open. */
    static ScriptClient borrowing(RedisConnectionFactory factory) {
        return new SpringDataScripts(factory, false, () -> {});
    }

    /** Uses a factory that this adapter made, whose command timeout is the time for one attempt. */
    static ScriptClient owning(RedisConnectionFactory factory, Runnable release) {
        return new SpringDataScripts(factory, true, release);
    }

    /**
     * Waits on the calling thread if the factory is known to time out soon enough. Lettuce already hands each command
     * to its own thread, and a second hand-over would slow every call.
     */
    @Override
    public Future<Object> firstEvalSha(Script script, List<byte[]> keys, List<byte[]> args) {
        return givesUpInTime ? completedFuture(byDigest(script, keys, args)) : evalSha(script, keys, args);
    }

    @Override
    public Future<Object> evalSha(Script script, List<byte[]> keys, List<byte[]> args) {
        return threads.start(() -> byDigest(script, keys, args));
    }

    @Override
    public Future<Object> eval(Script script, List<byte[]> keys, List<byte[]> args) {
        byte[] source = wrap(script).source().getBytes(UTF_8);
        return threads.start(() -> send(redis -> redis.eval(source, MULTI, keys.size(), join(keys, args))));
    }

    @Override
    public void close() {
        threads.close();
        release.run();
    }

    private Object byDigest(Script script, List<byte[]> keys, List<byte[]> args) {
        return send(redis -> redis.evalSha(wrap(script).sha1(), MULTI, keys.size(), join(keys, args)));
    }

    private Object send(Function<RedisScriptingCommands, @Nullable List<Object>> command) {
        try (RedisConnection connection = factory.getConnection()) {
            return requireNonNull(command.apply(connection.scriptingCommands())).get(0);
        }
    }

    /**
     * Wraps a script so that it returns its reply inside a list. The {@code #!lua} line stays first, every line keeps
     * its number for error messages, and an error reply is passed on unwrapped.
     */
    private Script wrap(Script script) {
        return wrapped.computeIfAbsent(script.sha1(), unused -> {
            String source = script.source();
            int body = source.startsWith("#!") ? source.indexOf('\n') + 1 : 0;
            return Script.of(
                    script.name(),
                    source.substring(0, body) + "local reply = (function() " + source.substring(body)
                            + "\nend)() return type(reply) == 'table' and reply.err and reply or {reply}");
        });
    }

    private static byte[][] join(List<byte[]> keys, List<byte[]> args) {
        List<byte[]> all = new ArrayList<>(keys);
        all.addAll(args);
        return all.toArray(byte[][]::new);
    }
}
