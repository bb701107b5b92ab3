package dev.shortener.redis.internal;

import dev.shortener.store.StatsRepository;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the keys and the named arguments for one run of a script, and runs it. */
final class ScriptCall {
    private final ScriptRunner runner;
    private final Script script;
    private final List<byte[]> keys = new ArrayList<>();
    private final Map<String, Object> arguments = new HashMap<>();

    ScriptCall(ScriptRunner runner, Script script) {
        this.runner = runner;
        this.script = script;
    }

    ScriptCall key(byte[] key) {
        keys.add(key);
        return this;
    }

    ScriptCall keys(List<byte[]> more) {
        keys.addAll(more);
        return this;
    }

    /** The index in Lua's {@code KEYS}, which counts from 1, that the next key added will have. */
    int nextKeyIndex() {
        return keys.size() + 1;
    }

    /** Sets an argument to any value that {@link MessagePack} takes. Null leaves it out, so the script sees nil. */
    ScriptCall with(String name, @Nullable Object value) {
        if (value != null) {
            arguments.put(name, value);
        }
        return this;
    }

    ScriptCall at(Instant now) {
        return with("now", now.toEpochMilli());
    }

    /** Sets the arguments of {@code parts/receipts.lua}. */
    ScriptCall asBatch(long sequence) {
        return with("sequence", sequence).with("receipt_ttl", StatsRepository.RECEIPT_LIFETIME.toMillis());
    }

    ScriptReply run() {
        return new ScriptReply(runner.run(script, keys, List.of(MessagePack.of(arguments))));
    }
}
