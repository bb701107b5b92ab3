package dev.shortener.store.memory;

import dev.shortener.store.DetailRepository;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

final class MemoryDetails implements DetailRepository {

    private final LinkIndex links;
    private final MemoryStats stats;
    private final NavigableMap<LocalDate, Long> sizes = new TreeMap<>();

    /** Nothing is from before this day. Finding what is means going through every scope, so that is done once a day. */
    private LocalDate sweptUpTo = LocalDate.MIN;

    MemoryDetails(LinkIndex links, MemoryStats stats) {
        this.links = links;
        this.stats = stats;
    }

    @Override
    public List<Found> read(int partition, List<Stretch> stretches, int maxBytes, Instant now) {
        synchronized (links) {
            return Found.ofFirst(
                    stretches,
                    maxBytes,
                    (stretch, left) -> stats.find(stretch.scope(), now)
                            .map(scope -> scope.detail().read(stretch, left))
                            .orElse(Found.NOTHING));
        }
    }

    @Override
    public List<Boolean> rewrite(int partition, List<Rewrite> rewrites, LocalDate keptFrom, Instant now) {
        synchronized (links) {
            List<Boolean> written = new ArrayList<>();
            for (Rewrite rewrite : rewrites) {
                Optional<Boolean> matched = stats.find(rewrite.scope(), now)
                        .map(scope -> scope.detail().rewrite(rewrite, keptFrom));
                if (matched.orElse(false)) {
                    grow(rewrite.growth());
                }
                written.add(matched.orElse(true));
            }
            sizes.headMap(keptFrom).clear();
            return written;
        }
    }

    @Override
    public List<Scope> due(int partition, LocalDate keptFrom, int limit) {
        synchronized (links) {
            if (!sweptUpTo.isBefore(keptFrom)) {
                return List.of();
            }
            List<Scope> due = stats.scopes()
                    .filter(scope -> scope.getValue().detail().hasDayBefore(keptFrom))
                    .map(Map.Entry::getKey)
                    .limit(limit)
                    .toList();
            sweptUpTo = due.isEmpty() ? keptFrom : sweptUpTo;
            return due;
        }
    }

    @Override
    public Map<LocalDate, Long> sizes(int partition) {
        synchronized (links) {
            return Map.copyOf(sizes);
        }
    }

    /** The caller holds the lock. */
    void grow(Map<LocalDate, Long> growth) {
        growth.forEach((day, bytes) -> {
            sizes.merge(day, bytes, Long::sum);
            sweptUpTo = day.isBefore(sweptUpTo) ? day : sweptUpTo;
        });
    }
}
