/** Spellings and messages that the settings, the commands and the routes share. */
@NullMarked
package dev.shortener.http.text;

import org.jspecify.annotations.NullMarked;
