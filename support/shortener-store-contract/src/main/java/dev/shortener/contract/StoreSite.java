package dev.shortener.contract;

import dev.shortener.store.Store;

/** One set of data, such as a folder, a namespace or a table prefix. It lasts for one test. */
@FunctionalInterface
public interface StoreSite {
    /**
     * Opens a store on this data, as one more instance would. Several are open at once, and the contract closes each. A store
     * whose data is in its own memory returns itself every time, and must then outlast its {@code close()}.
     */
    Store open();

    /** Removes the data, after the stores have been closed. The default leaves it. */
    default void close() {}
}
