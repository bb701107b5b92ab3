package dev.shortener.internal.stats;

import dev.shortener.store.Scope;
import org.jspecify.annotations.Nullable;

/**
 * What a report is about.
 *
 * @param domain empty for the default one; null for all, and for a link
 * @param varies whether it is a link that has rules or a split now
 */
public record Topic(Scope scope, @Nullable String domain, boolean varies) {}
