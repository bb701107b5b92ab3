/** Reads a request for the API, the pages and the visits alike: its body's fields, its query, and its connection. */
@NullMarked
package dev.shortener.http.request;

import org.jspecify.annotations.NullMarked;
