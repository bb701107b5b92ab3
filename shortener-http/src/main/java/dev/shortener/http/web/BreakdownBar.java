package dev.shortener.http.web;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One bar of a breakdown. */
record BreakdownBar(String name, long count, double fraction) {
    static List<BreakdownBar> of(Map<String, Long> counts, UnaryOperator<String> naming) {
        double total =
                Math.max(1, counts.values().stream().mapToLong(Long::longValue).sum());
        return counts.entrySet().stream()
                .map(each -> new BreakdownBar(naming.apply(each.getKey()), each.getValue(), each.getValue() / total))
                .toList();
    }

    String percent() {
        return String.format(Locale.ROOT, "%.1f", 100 * fraction);
    }

    String label() {
        return fraction < 0.01 ? "<1%" : Math.round(100 * fraction) + "%";
    }
}
