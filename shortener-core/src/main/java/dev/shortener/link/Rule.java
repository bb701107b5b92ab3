package dev.shortener.link;

import org.jspecify.annotations.Nullable;

/**
 * Sends the visits that meet a condition to a URL of their own.
 *
 * @param name what its visits are counted under; null to have one given, such as {@code rule-1}
 */
public record Rule(@Nullable String name, Condition when, String url) {
    /** The most rules that a link can have. */
    public static final int MAX_PER_LINK = 50;
}
