package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.SharedRows;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a batch adds to the service's and the tags' statistics, summed so that each of their rows is written once. */
final class SharedCounts {
    private static final class Sum {
        private final Map<Row, Long> rows = new LinkedHashMap<>();
        private long visitors;

        void add(long moreVisitors, Map<Row, Long> moreRows) {
            visitors += moreVisitors;
            moreRows.forEach((row, count) -> rows.merge(row, count, Long::sum));
        }
    }

    private final Sum service = new Sum();
    private final Set<Long> addresses = new HashSet<>();
    private final Map<String, Sum> byTag = new HashMap<>();

    void add(long visitors, Map<Row, Long> linkRows, Set<Long> moreAddresses, List<String> tags) {
        Map<Row, Long> rows = SharedRows.of(linkRows);
        service.add(visitors, rows);
        addresses.addAll(moreAddresses);
        tags.forEach(tag -> byTag.computeIfAbsent(tag, absent -> new Sum()).add(visitors, rows));
    }

    /** Lists every tag, but reads only the rows that gain something. Most batches of new links add nothing. */
    void addTo(ScopeTable scopes) {
        if (service.visitors == 0 && service.rows.isEmpty() && addresses.isEmpty()) {
            scopes.listTags(byTag.keySet());
            return;
        }
        Map<Scope, Sum> sums = new HashMap<>(Map.of(Scope.SERVICE, service));
        byTag.forEach((tag, sum) -> sums.put(Scope.tag(tag), sum));
        scopes.findOrAdd(sums.keySet()).forEach((scope, row) -> {
            Sum sum = requireNonNull(sums.get(scope));
            row.add(sum.visitors, sum.rows, scope.equals(Scope.SERVICE) ? addresses : Set.of(), scope.nameLimit());
        });
    }
}
