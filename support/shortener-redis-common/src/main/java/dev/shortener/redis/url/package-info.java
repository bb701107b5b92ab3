/** Redis URLs, for a program that must show one. */
@NullMarked
package dev.shortener.redis.url;

import org.jspecify.annotations.NullMarked;
