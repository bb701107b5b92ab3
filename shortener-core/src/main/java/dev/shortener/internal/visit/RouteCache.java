package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The links visited last, by exact code, bounded by count and by bytes. An entry may be stale: the store confirms every
 * redirect, so nothing needs to tell the cache about a change.
 */
final class RouteCache {
    /** What a link may take on average, so that long targets shrink the cache instead of filling the heap. */
    private static final long BYTES_PER_LINK = 640;

    private static final long MIN_BYTES = 1 << 20;

    private final int maxCount;
    private final long maxBytes;
    private final Map<Code, Route> routes = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    RouteCache(int maxCount) {
        this.maxCount = maxCount;
        this.maxBytes = Math.max(MIN_BYTES, maxCount * BYTES_PER_LINK);
    }

    synchronized @Nullable Route get(Code code) {
        return routes.get(code);
    }

    synchronized void put(Route route) {
        remove(route.code());
        routes.put(route.code(), route);
        bytes += route.bytes();
        Iterator<Route> oldest = routes.values().iterator();
        while (routes.size() > maxCount || bytes > maxBytes) {
            bytes -= oldest.next().bytes();
            oldest.remove();
        }
    }

    synchronized void remove(Code code) {
        Route removed = routes.remove(code);
        if (removed != null) {
            bytes -= removed.bytes();
        }
    }
}
