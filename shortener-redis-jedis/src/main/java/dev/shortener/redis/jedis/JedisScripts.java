package dev.shortener.redis.jedis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.redis.internal.Script;
import dev.shortener.redis.internal.client.CallThreads;
import dev.shortener.redis.internal.client.ScriptClient;
import java.util.List;
import java.util.concurrent.Future;
import redis.clients.jedis.UnifiedJedis;

/** Sends scripts with Jedis. */
final class JedisScripts implements ScriptClient {
    private final UnifiedJedis jedis;
    private final Runnable release;
    private final CallThreads threads = new CallThreads();

    JedisScripts(UnifiedJedis jedis, Runnable release) {
        this.jedis = jedis;
        this.release = release;
    }

    @Override
    public Future<Object> evalSha(Script script, List<byte[]> keys, List<byte[]> args) {
        return threads.start(() -> jedis.evalsha(script.sha1().getBytes(UTF_8), keys, args));
    }

    @Override
    public Future<Object> eval(Script script, List<byte[]> keys, List<byte[]> args) {
        return threads.start(() -> jedis.eval(script.source().getBytes(UTF_8), keys, args));
    }

    @Override
    public void close() {
        threads.close();
        release.run();
    }
}
