package dev.shortener.it.backend;

import dev.shortener.store.Store;
import java.util.Map;

/** One set of data: a folder, a Redis namespace or a table prefix. Closing it closes every store that it opened. */
public interface Site extends AutoCloseable {
    /** Opens a store on this data, as one more instance would. */
    Store open();

    /** The environment variables that put the packaged service on this data. */
    Map<String, String> environment();

    @Override
    void close();
}
