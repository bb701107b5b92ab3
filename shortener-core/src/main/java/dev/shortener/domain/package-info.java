/** The hosts that a shortener answers for, each with codes of its own. */
@NullMarked
package dev.shortener.domain;

import org.jspecify.annotations.NullMarked;
