package dev.shortener.link;

import org.jspecify.annotations.Nullable;

/**
 * One part of a split, which shares out the visits that no rule takes.
 *
 * @param name what its visits are counted under; null to have one given, such as {@code split-1}
 * @param weight its share of the addresses, against the sum of all weights: from 1 to 1,000,000
 */
public record Variant(@Nullable String name, String url, int weight) {
    /** What the visits to a link's own target are counted under. */
    public static final String DEFAULT = "default";

    /** The most variants that a split can have. */
    public static final int MAX_PER_SPLIT = 10;
}
