package dev.shortener.store;

import org.jspecify.annotations.Nullable;

/**
 * One counter of a scope.
 *
 * @param name at most 100 bytes of UTF-8, with no control character
 */
public record Row(Dimension dimension, String name) {

    // Written out, because counting looks rows up all the time, and a record's own methods take much longer.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row that && dimension == that.dimension && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + dimension.symbol();
    }
}
