package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNull;

import dev.shortener.store.MetaRepository;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The core's shared values. They are fields of the meta hash, with a prefix that keeps them apart from the fields of
 * the {@link RedisFormat}. Every call checks the format first, so that an emptied Redis gets its format back before any
 * value.
 */
final class RedisMeta implements MetaRepository {

    private static final String PREFIX = "value:";

    private final MetaHash hash;
    private final FormatGuard guard;

    RedisMeta(MetaHash hash, FormatGuard guard) {
        this.hash = hash;
        this.guard = guard;
    }

    @Override
    public Optional<String> get(String name) {
        return Optional.ofNullable(guard.check().get(PREFIX + name)).map(ScriptReply::text);
    }

    /** Writes only if the value is missing, so that an instance can start while Redis refuses writes. */
    @Override
    public String putIfAbsent(String name, String value) {
        return get(name).orElseGet(() -> {
            Map<String, ScriptReply> fields = hash.write(List.of(PREFIX + name, value), false);
            return requireNonNull(fields.get(PREFIX + name)).text();
        });
    }

    @Override
    public void put(String name, String value) {
        guard.check();
        hash.write(List.of(PREFIX + name, value), true);
    }
}
