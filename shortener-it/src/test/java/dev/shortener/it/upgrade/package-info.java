/**
 * Stores moving from one format to the next: the data stays whole, and running instances follow. These tests work on
 * copies of the released fixtures.
 */
@NullMarked
package dev.shortener.it.upgrade;

import org.jspecify.annotations.NullMarked;
