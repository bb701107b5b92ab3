package dev.shortener.stats;

import dev.shortener.link.Variant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who came. Each map runs from the largest count down and sums to {@code visitors}.
 *
 * @param uniqueVisitors null for a tag, which has no such count, and in a {@link Report} that is narrowed in any way
 * @param bots counted apart from everything else here
 * @param variants a link's visitors by the rule or the part of a split that took them, with the rest under {@link
 *     Variant#DEFAULT}; empty for a tag, for the service, and for a link that has no rules, no split and no visits that
 *     either took. A {@link Report} with dates or a filter has them for every subject
 */
public record Breakdowns(
        long visitors,
        @Nullable Long uniqueVisitors,
        long bots,
        Map<String, Long> browsers,
        Map<String, Long> systems,
        Map<String, Long> devices,
        Map<String, Long> referrers,
        Map<String, Long> countries,
        Map<String, Long> variants) {
    /** With no variants. */
    public Breakdowns(
            long visitors,
            @Nullable Long uniqueVisitors,
            long bots,
            Map<String, Long> browsers,
            Map<String, Long> systems,
            Map<String, Long> devices,
            Map<String, Long> referrers,
            Map<String, Long> countries) {
        this(visitors, uniqueVisitors, bots, browsers, systems, devices, referrers, countries, Map.of());
    }
}
