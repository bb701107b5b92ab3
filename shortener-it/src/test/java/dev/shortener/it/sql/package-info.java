/** What the SQL store does beyond the contract, on each server that {@code SqlBackend.chosen()} gives. */
@NullMarked
package dev.shortener.it.sql;

import org.jspecify.annotations.NullMarked;
