/**
 * Holds today's build to the last release: its library API, its routes, settings and commands, a store written for it,
 * and a Redis shared with it. What is expected comes from that release's own jars and files, so no list here can be
 * edited to let a break pass. {@code docs/compatibility.md} describes each guard.
 */
@NullMarked
package dev.shortener.it.release;

import org.jspecify.annotations.NullMarked;
