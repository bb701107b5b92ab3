/**
 * What stores file links under so that they can be found, and walks through that index. Terms and texts are stored, so
 * a change to how they are made is a change of format.
 */
@NullMarked
package dev.shortener.internal.index;

import org.jspecify.annotations.NullMarked;
