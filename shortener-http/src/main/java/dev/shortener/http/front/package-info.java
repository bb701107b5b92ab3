/**
 * The handlers that a request meets first. They answer visits themselves, since Micronaut's routing costs as much as
 * the rest of a redirect, and hand everything else on in one spelling and within its limits.
 * Nothing here waits for a client or the store.
 */
@NullMarked
package dev.shortener.http.front;

import org.jspecify.annotations.NullMarked;
