/**
 * Takes confirmed visits to the statistics. They are appended to a journal before their redirects go out, and are
 * summed and added later, which costs a store far less than adding each. A reader has that done first.
 */
@NullMarked
package dev.shortener.internal.journal;

import org.jspecify.annotations.NullMarked;
