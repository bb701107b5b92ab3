/** Rules and splits: their limits, their stored text, and which of them takes a visit. Nothing here uses a store. */
@NullMarked
package dev.shortener.internal.routing;

import org.jspecify.annotations.NullMarked;
