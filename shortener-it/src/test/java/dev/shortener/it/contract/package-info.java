/** Runs {@code shortener-store-contract} on every backend, and shows that a broken store fails it. */
@NullMarked
package dev.shortener.it.contract;

import org.jspecify.annotations.NullMarked;
