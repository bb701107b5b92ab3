/**
 * Real PostgreSQL, MariaDB and MySQL servers for tests, on free loopback ports and in temporary folders. They end with the
 * JVM at the latest. {@code bin/find-database} picks the programs.
 */
@NullMarked
package dev.shortener.it.database;

import org.jspecify.annotations.NullMarked;
