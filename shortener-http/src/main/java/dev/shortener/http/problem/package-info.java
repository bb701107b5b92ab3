/** Writes a failure for its client: as RFC 9457 JSON, or as a page for a browser. */
@NullMarked
package dev.shortener.http.problem;

import org.jspecify.annotations.NullMarked;
