package dev.shortener.store;

import dev.shortener.code.Code;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Visits to one link that are counted together or not at all: on the link, on the service and on each tag, which
 * take only the rows that {@link Dimension#addsToTotals() add to totals}. With no
 * visitors and no rows it only confirms the link, and lists its tags. The collections are not copied, and never change
 * once a store has them.
 *
 * @param version the version that the link must have. Null for visits that were redirected during an outage: those are
 *     always {@link StatsRepository.Verdict#COUNTED}, whatever the visit limit, and skip the link only if it is gone
 * @param rows positive counts only
 * @param addresses keyed hashes of the visitors' addresses, for the link's and the service's unique counts
 * @param tags distinct
 */
public record Tally(
        Code code,
        @Nullable String version,
        long visitors,
        Map<Row, Long> rows,
        Set<Long> addresses,
        List<String> tags) {}
