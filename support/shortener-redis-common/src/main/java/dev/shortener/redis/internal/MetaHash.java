package dev.shortener.redis.internal;

import java.util.List;
import java.util.Map;

/** The hash {@code shortener:meta}, which holds the {@link RedisFormat} and the core's shared values. */
final class MetaHash {

    private final ScriptRunner runner;
    private final byte[] key;

    MetaHash(ScriptRunner runner, byte[] key) {
        this.runner = runner;
        this.key = key;
    }

    Map<String, ScriptReply> read() {
        return new ScriptCall(runner, Lua.HASH_READ).key(key).run().fields();
    }

    /** Writes pairs of field and value, all or none, and returns the whole hash afterwards. */
    Map<String, ScriptReply> write(List<String> pairs, boolean overwrite) {
        return new ScriptCall(runner, Lua.META_WRITE)
                .key(key)
                .with("fields", pairs)
                .with("overwrite", overwrite)
                .run()
                .fields();
    }

    /** Sets the format version to {@code to} if it is {@code from}, and otherwise does nothing. */
    void replaceVersion(int from, int to) {
        new ScriptCall(runner, Lua.UPGRADE)
                .key(key)
                .with("from", from)
                .with("to", to)
                .run();
    }
}
