/** The web pages of the packaged service: in a headless browser, and over plain HTTP where a browser would hide things. */
@NullMarked
package dev.shortener.it.browser;

import org.jspecify.annotations.NullMarked;
