/**
 * The store on one SQLite file: opening it, its connections and its format, whose tables are defined by the {@code
 * format-N.sql} scripts. The ports themselves are in {@code shortener-sql-common}.
 */
@NullMarked
package dev.shortener.embedded;

import org.jspecify.annotations.NullMarked;
