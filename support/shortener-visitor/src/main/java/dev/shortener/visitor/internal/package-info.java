/** Reads user agents, addresses, referrers and countries from text. Not API: it can change in any release. */
@NullMarked
package dev.shortener.visitor.internal;

import org.jspecify.annotations.NullMarked;
