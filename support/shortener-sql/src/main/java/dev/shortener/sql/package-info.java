/**
 * The store on an SQL server: connecting, each server's dialect, transactions and the format. The ports themselves are in
 * {@code shortener-sql-common}. Start at {@link dev.shortener.sql.SqlStore}.
 */
@NullMarked
package dev.shortener.sql;

import org.jspecify.annotations.NullMarked;
