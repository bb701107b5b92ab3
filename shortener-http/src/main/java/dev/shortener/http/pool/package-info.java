/** The threads on which routes wait for the store, shared fairly among client addresses. */
@NullMarked
package dev.shortener.http.pool;

import org.jspecify.annotations.NullMarked;
