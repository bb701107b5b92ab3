/** The kinds of record that the core keeps, and its one way to the record port. Knows nothing about links or callers. */
@NullMarked
package dev.shortener.internal.record;

import org.jspecify.annotations.NullMarked;
