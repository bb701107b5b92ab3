package dev.shortener.store;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A link to store if its code is free.
 *
 * @param tombstone what the link leaves when it expires, stored now since nothing may be running then; it stays hidden
 *     while the link exists
 * @param counts the link's starting statistics, already capped; {@code uniqueVisitors} is ignored
 * @param tags distinct; listed from then on under any options, and given {@code counts} under {@link Option#IN_TOTALS}
 */
public record Insertion(
        StoredLink link, @Nullable Tombstone tombstone, Counts counts, List<String> tags, Set<Option> options) {
    /** How an insertion differs from the strictest one. */
    public enum Option {
        /**
         * Adds one to the links ever created, and adds the starting visitors and rows, if their dimension {@link
         * Dimension#addsToTotals() adds to totals}, to the service and the tags.
         */
        IN_TOTALS,
        /** Tombstones do not stop it. */
        OVER_TOMBSTONES,
        /** Custom codes that differ from it only by case do not stop it. */
        BESIDE_TWINS
    }

    public Insertion {
        tags = List.copyOf(tags);
        options = Set.copyOf(options);
    }
}
