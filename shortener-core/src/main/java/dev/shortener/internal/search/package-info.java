/** Lists of links: which links a query means, in which order they come, and what they add up to. */
@NullMarked
package dev.shortener.internal.search;

import org.jspecify.annotations.NullMarked;
