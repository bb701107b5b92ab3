/**
 * The store on Redis, written once on top of a {@link dev.shortener.redis.internal.ScriptRunner}, so it depends on no
 * Redis client. Only the adapters may use this package, and it can change in any release.
 */
@NullMarked
package dev.shortener.redis.internal;

import org.jspecify.annotations.NullMarked;
