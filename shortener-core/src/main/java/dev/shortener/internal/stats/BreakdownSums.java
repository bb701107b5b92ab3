package dev.shortener.internal.stats;

import dev.shortener.internal.CounterRows;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Combination;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.visit.Visitor;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sums visits by name, and gives the breakdowns as callers see them. Not thread-safe. */
final class BreakdownSums {

    private static final List<Dimension> OF_EVERY_VISIT =
            List.of(Dimension.BROWSER, Dimension.SYSTEM, Dimension.DEVICE, Dimension.REFERRER, Dimension.COUNTRY);

    /** Bounds the memory where referrers are forged. Later names are summed as one. */
    private static final int MAX_HELD_NAMES = 50_000;

    private static final Comparator<Map.Entry<String, Long>> LARGEST_FIRST =
            Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey);

    private final Map<Dimension, Map<String, Long>> sums = new EnumMap<>(Dimension.class);
    private long visitors;

    /**
     * The breakdowns of a scope's whole life.
     *
     * @param varies whether the scope is a link that has rules or a split now
     */
    static Breakdowns of(Counts counts, boolean hasUniques, boolean varies) {
        BreakdownSums all = new BreakdownSums();
        all.visitors = counts.visitors();
        counts.rows().forEach((row, count) -> all.names(row.dimension()).put(row.name(), count));
        // The link's own target has no row, so that a link without variants pays nothing.
        if (varies || !all.names(Dimension.VARIANT).isEmpty()) {
            all.fillUp(Dimension.VARIANT, Variant.DEFAULT);
        }
        // A link with a visit limit has its visitors before it has their names.
        OF_EVERY_VISIT.forEach(dimension -> all.fillUp(dimension, Visitor.UNKNOWN));
        return all.toBreakdowns(
                hasUniques ? CounterRows.uniqueVisitors(counts) : null,
                counts.rows().getOrDefault(CounterRows.BOTS, 0L));
    }

    void add(Combination who, long count) {
        visitors += count;
        add(Dimension.BROWSER, who.browser(), count);
        add(Dimension.SYSTEM, who.system(), count);
        add(Dimension.DEVICE, who.device(), count);
        add(Dimension.REFERRER, who.referrer(), count);
        add(Dimension.COUNTRY, who.country(), count);
        add(Dimension.VARIANT, who.variant(), count);
    }

    /** Leaves each breakdown its largest names, and sums the rest as one. */
    void keepLargest(int limit) {
        sums.forEach((dimension, names) -> {
            sorted(dimension).keySet().stream()
                    .filter(name -> !name.equals(Dimension.OTHER))
                    .skip(limit)
                    .forEach(names::remove);
            fillUp(dimension, Dimension.OTHER);
        });
    }

    Breakdowns toBreakdowns(@Nullable Long uniqueVisitors, long bots) {
        return new Breakdowns(
                visitors,
                uniqueVisitors,
                bots,
                sorted(Dimension.BROWSER),
                sorted(Dimension.SYSTEM),
                sorted(Dimension.DEVICE),
                sorted(Dimension.REFERRER),
                sorted(Dimension.COUNTRY),
                sorted(Dimension.VARIANT));
    }

    private void add(Dimension dimension, String name, long count) {
        Map<String, Long> names = names(dimension);
        names.merge(
                names.size() < MAX_HELD_NAMES || names.containsKey(name) ? name : Dimension.OTHER, count, Long::sum);
    }

    /** Gives one name the visitors that the others leave. */
    private void fillUp(Dimension dimension, String name) {
        Map<String, Long> names = names(dimension);
        long rest =
                visitors - names.values().stream().mapToLong(Long::longValue).sum();
        if (rest > 0) {
            names.merge(name, rest, Long::sum);
        }
    }

    private Map<String, Long> names(Dimension dimension) {
        return sums.computeIfAbsent(dimension, absent -> new HashMap<>());
    }

    private Map<String, Long> sorted(Dimension dimension) {
        Map<String, Long> sorted = new LinkedHashMap<>();
        names(dimension).entrySet().stream()
                .sorted(LARGEST_FIRST)
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }
}
