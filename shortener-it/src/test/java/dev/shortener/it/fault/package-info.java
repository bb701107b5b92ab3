/**
 * The packaged service under load while processes die, freeze or refuse. Each test compares what clients were told with
 * what the store holds, and one fault hits a service on each Redis client or SQL server at once.
 */
@NullMarked
package dev.shortener.it.fault;

import org.jspecify.annotations.NullMarked;
