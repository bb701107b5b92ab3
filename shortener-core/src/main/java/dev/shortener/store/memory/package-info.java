/**
 * The ports on plain collections, written so that the author of another store can read them as a specification. Links,
 * tombstones and statistics share one lock, the {@code LinkIndex} object, which makes every call atomic.
 */
@NullMarked
package dev.shortener.store.memory;

import org.jspecify.annotations.NullMarked;
