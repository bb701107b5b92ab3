/** The routes that carry imports and exports, and downloads. The formats themselves are in {@link dev.shortener.files}. */
@NullMarked
package dev.shortener.http.transfer;

import org.jspecify.annotations.NullMarked;
