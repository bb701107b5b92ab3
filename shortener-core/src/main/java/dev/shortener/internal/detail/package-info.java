/** Who came on which day: its stored form, its limits, and the work that keeps it within them. */
@NullMarked
package dev.shortener.internal.detail;

import org.jspecify.annotations.NullMarked;
