/** The registered domains: the records that hold them, and each instance's copy. */
@NullMarked
package dev.shortener.internal.domain;

import org.jspecify.annotations.NullMarked;
