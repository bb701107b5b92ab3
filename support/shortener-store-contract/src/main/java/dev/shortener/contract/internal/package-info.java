/** What the contract shares with Shortener's other tests. It is not API. */
@NullMarked
package dev.shortener.contract.internal;

import org.jspecify.annotations.NullMarked;
