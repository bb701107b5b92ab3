package dev.shortener.store;

import dev.shortener.Experimental;

/**
 * The version of the way in which a store keeps its data. Each kind of store numbers its own, from 1.
 *
 * @param current the format that the data has
 * @param newest the format that {@link Store#upgrade} leads to
 */
@Experimental
public record StoreFormat(int current, int newest) {
    /** Of a store that has never had another. */
    public static final StoreFormat FIRST = new StoreFormat(1, 1);

    public boolean isUpgradable() {
        return current < newest;
    }
}
