/** Counting through the journal, and the reports that come of it, through the library's API on every backend. */
@NullMarked
package dev.shortener.it.reports;

import org.jspecify.annotations.NullMarked;
