package dev.shortener.redis.internal;

import dev.shortener.store.IdGenerator;

/** Ids from one counter. */
final class RedisIds implements IdGenerator {
    private final ScriptRunner runner;
    private final byte[] key;

    RedisIds(ScriptRunner runner, byte[] key) {
        this.runner = runner;
        this.key = key;
    }

    @Override
    public long lease(int count) {
        return leaseFrom(0, count);
    }

    @Override
    public void advanceTo(long next) {
        leaseFrom(next, 0);
    }

    private long leaseFrom(long floor, int count) {
        return new ScriptCall(runner, Lua.LEASE)
                .key(key)
                .with("floor", floor)
                .with("count", count)
                .run()
                .number();
    }
}
