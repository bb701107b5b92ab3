/**
 * What every adapter needs around its Redis client: parsing the URL, the timeout, retries, and error messages. It knows
 * nothing of the keys, and depends on no Redis client.
 */
@NullMarked
package dev.shortener.redis.internal.client;

import org.jspecify.annotations.NullMarked;
