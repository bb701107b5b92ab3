package dev.shortener.embedded;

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

    void save(Sql sql) {
        ScopeRow.load(sql, ScopeRow.SERVICE).add(service.visitors, service.rows, addresses, Scope.SERVICE.nameLimit());
        byTag.forEach((tag, sum) -> ScopeRow.load(sql, TagTable.findOrAdd(sql, tag))
                .add(sum.visitors, sum.rows, Set.of(), Scope.Kind.TAG.nameLimit()));
    }
}
