package dev.shortener.internal.visit;

import dev.shortener.StoreUnavailableException;

/**
 * A partition that cannot be reached or refuses writes.
 *
 * @param graceEnds the first millisecond in which its cached links no longer redirect
 */
record Outage(StoreUnavailableException cause, long graceEnds) {
    /** Whether the link may redirect from the cache alone. One with a visit limit or a password never may. */
    boolean mayServe(Route route, long nowMillis) {
        return nowMillis < graceEnds && !route.guarded() && route.isOpenAt(nowMillis);
    }
}
