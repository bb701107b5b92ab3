/**
 * The ports on one SQLite file, whose tables are defined by the {@code format-N.sql} scripts. Each class whose name
 * begins with {@code Sqlite} implements a port, and makes every call one transaction. The classes whose names end in
 * {@code Table} work inside such a transaction.
 */
@NullMarked
package dev.shortener.embedded;

import org.jspecify.annotations.NullMarked;
