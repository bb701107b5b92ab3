/** The routes that carry imports and exports. The formats themselves are in {@link dev.shortener.files}. */
@NullMarked
package dev.shortener.http.transfer;

import org.jspecify.annotations.NullMarked;
