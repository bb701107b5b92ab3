package dev.shortener.sql;

import javax.sql.DataSource;

/**
 * Where a store's connections come from.
 *
 * @param renew has the idle ones replaced, if that is the store's to do
 * @param close likewise
 */
record Connections(DataSource source, Runnable renew, Runnable close) {

    static Connections lentBy(DataSource source) {
        return new Connections(source, () -> {}, () -> {});
    }
}
