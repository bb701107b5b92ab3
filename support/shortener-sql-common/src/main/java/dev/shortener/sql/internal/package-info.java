/**
 * The ports in SQL, for SQLite and for servers alike. Each class whose name begins with {@code Sql} implements a port, and
 * makes every call one transaction. The classes whose names end in {@code Table} work inside such a transaction, on
 * whole batches, since every statement is a round trip to a server. Nothing here is public API.
 */
@NullMarked
package dev.shortener.sql.internal;

import org.jspecify.annotations.NullMarked;
