package dev.shortener.it.compare.rig;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked for.
 *
 * @param root the project's folder
 * @param round how long each store is loaded in each round
 * @param redisUrl null for servers that the comparison starts
 * @param baseline the jar of an earlier release to load beside today's; null for none
 */
public record Plan(
        Path root,
        List<Contender> stores,
        int links,
        int rounds,
        Duration round,
        Duration warmUp,
        @Nullable String redisUrl,
        @Nullable Path baseline,
        List<String> javaOptions) {
    public List<Contender> redisStores() {
        return stores.stream().filter(Contender::usesRedis).toList();
    }
}
