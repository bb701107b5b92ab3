package dev.shortener.it.compare.rig;

import dev.shortener.it.compare.report.Results;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A running service and its links.
 *
 * @param isBaseline whether it runs an earlier release
 */
public record Site(
        Contender store,
        boolean isBaseline,
        Service service,
        Storage storage,
        List<String> codes,
        AtomicBoolean cacheFilled) {
    public String name() {
        return isBaseline ? Results.baselineColumn(store.toString()) : store.toString();
    }

    public Optional<RedisInfo> redisInfo() {
        return storage instanceof RedisStorage redis ? Optional.of(redis.info()) : Optional.empty();
    }
}
