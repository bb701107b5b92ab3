package dev.shortener.internal;

import dev.shortener.store.Row;
import java.util.LinkedHashMap;
import java.util.Map;

/** Picks the rows of a link that the service and the link's tags get too. */
public final class SharedRows {
    private SharedRows() {}

    /** Keeps their order. Where all are shared, as for most visits, it returns the same map and copies nothing. */
    public static Map<Row, Long> of(Map<Row, Long> rows) {
        for (Row row : rows.keySet()) {
            if (!row.dimension().addsToTotals()) {
                Map<Row, Long> shared = new LinkedHashMap<>(rows);
                shared.keySet().removeIf(each -> !each.dimension().addsToTotals());
                return shared;
            }
        }
        return rows;
    }
}
