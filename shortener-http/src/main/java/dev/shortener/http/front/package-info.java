/**
 * The Netty handlers that a request meets first. They answer visits themselves, since Micronaut's routing costs as much
 * as the rest of a redirect, and pass other requests to Micronaut with the URI normalised and the size limits enforced.
 * Nothing here blocks on a client or the store.
 */
@NullMarked
package dev.shortener.http.front;

import org.jspecify.annotations.NullMarked;
