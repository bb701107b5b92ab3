package dev.shortener.internal;

import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;

/** The single counters. Their names are part of the stored format. */
public final class CounterRows {
    /** Visits by crawlers, previews and prefetches. */
    public static final Row BOTS = new Row(Dimension.COUNTER, "bots");

    /** Unique visitors that came with a backup as a number, and are added to those counted since. */
    public static final Row CARRIED_UNIQUE = new Row(Dimension.CARRIED, "unique");

    private CounterRows() {}

    /** The unique visitors of counts that were read with {@link Dimension#CARRIED}. */
    public static long uniqueVisitors(Counts counts) {
        // An estimate can overshoot, and more unique visitors than visitors would look like a fault.
        return Math.min(
                counts.visitors(), counts.uniqueVisitors() + counts.rows().getOrDefault(CARRIED_UNIQUE, 0L));
    }
}
