/**
 * The HTTP side of a visit, for any web framework. A {@link dev.shortener.visitor.VisitorClassifier} turns a request into
 * the core's visitor, a {@link dev.shortener.visitor.VisitResponse} turns the core's answer into a status and headers,
 * and a {@link dev.shortener.visitor.GuessThrottle} slows down clients that guess passwords or keys.
 *
 * <p>Everything but a builder is thread-safe and may be called on an event loop. Nothing here looks up a host name or
 * logs an address.
 */
@NullMarked
package dev.shortener.visitor;

import org.jspecify.annotations.NullMarked;
