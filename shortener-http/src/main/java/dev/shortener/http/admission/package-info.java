/**
 * The bounds on what clients can make the service hold: connections, bytes in memory and on disk, and threads. It knows
 * no route and no store.
 */
@NullMarked
package dev.shortener.http.admission;

import org.jspecify.annotations.NullMarked;
