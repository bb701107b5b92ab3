package dev.shortener.it.backend;

import dev.shortener.contract.StoreSite;
import java.util.Map;

/** One set of data: a folder, a Redis namespace or a table prefix. Closing it closes every store that it opened. */
public interface Site extends StoreSite, AutoCloseable {
    /** The environment variables that put the packaged service on this data. */
    Map<String, String> environment();

    @Override
    void close();
}
