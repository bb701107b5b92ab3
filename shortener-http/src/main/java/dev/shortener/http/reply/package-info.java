/** The replies that routes of every kind give: an error, and a file of the jar. */
@NullMarked
package dev.shortener.http.reply;

import org.jspecify.annotations.NullMarked;
