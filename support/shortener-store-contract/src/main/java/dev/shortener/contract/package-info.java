/**
 * The tests of the ports, for the author of a store, who extends {@link dev.shortener.contract.StoreContract}. There is one
 * class for each subject. They use the core's public API, JUnit and AssertJ, and know no store.
 */
@NullMarked
package dev.shortener.contract;

import org.jspecify.annotations.NullMarked;
