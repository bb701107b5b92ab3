/** Lists of links, compared with a plain model: on every backend, and while a store of format 1 gets its index. */
@NullMarked
package dev.shortener.it.finding;

import org.jspecify.annotations.NullMarked;
