package dev.shortener.http.web;

import java.util.Locale;

/** One bar of a breakdown, under the name that the core has for it. */
record BreakdownBar(String name, long count, double fraction) {
    String percent() {
        return String.format(Locale.ROOT, "%.1f", 100 * fraction);
    }

    String label() {
        return fraction < 0.01 ? "<1%" : Math.round(100 * fraction) + "%";
    }
}
