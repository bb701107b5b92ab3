package dev.shortener.sql.internal;

import dev.shortener.internal.DayRows;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The table {@code days}, which has the views that a sweep has moved out of a scope's row. A day's views are the sum of both. */
final class DayTable {

    private record Views(long scope, Row day, long count) {}

    private DayTable() {}

    static void add(Sql sql, Map<Long, Map<Row, Long>> daysByScope) {
        List<Views> all = new ArrayList<>();
        daysByScope.forEach((scope, days) -> days.forEach((day, count) -> all.add(new Views(scope, day, count))));
        sql.runEach("""
                INSERT INTO {days} (scope, day, views) VALUES (?, ?, ?)
                ON CONFLICT (scope, day) DO UPDATE SET views = {days}.views + excluded.views""", all, each -> Sql.row(each.scope(), each.day().name(), each.count()));
    }

    /** Each scope's numbers in these dimensions, by its id. */
    static Map<Long, Counts> counts(Sql sql, Collection<ScopeRow> scopes, Set<Dimension> dimensions) {
        Map<Long, List<Views>> moved = sql
                .listIn(
                        "SELECT scope, day, views FROM {days} WHERE scope IN (?*)",
                        row -> new Views(row.getLong(1), new Row(Dimension.DAY, row.getString(2)), row.getLong(3)),
                        dimensions.contains(Dimension.DAY) ? storedIds(scopes) : List.of())
                .stream()
                .collect(Collectors.groupingBy(Views::scope));
        return scopes.stream().collect(Collectors.toMap(ScopeRow::id, scope -> {
            Map<Row, Long> rows = scope.rows(dimensions);
            moved.getOrDefault(scope.id(), List.of())
                    .forEach(views -> rows.merge(views.day(), views.count(), Long::sum));
            return new Counts(scope.visitors(), scope.addresses().uniques(), rows);
        }));
    }

    /** Each scope's views between two days, both included, by its id. */
    static Map<Long, Long> viewsBetween(Sql sql, Collection<ScopeRow> scopes, LocalDate from, LocalDate to) {
        Map<Long, Long> views = new HashMap<>();
        scopes.forEach(scope ->
                views.put(scope.id(), DayRows.sum(new Counts(0, 0, scope.rows(Set.of(Dimension.DAY))), from, to)));
        sql.listIn(
                        "SELECT scope, sum(views) FROM {days} WHERE scope IN (?*) AND day BETWEEN ? AND ? GROUP BY scope",
                        row -> Map.entry(row.getLong(1), row.getLong(2)),
                        storedIds(scopes),
                        from.toString(),
                        to.toString())
                .forEach(sum -> views.merge(sum.getKey(), sum.getValue(), Long::sum));
        return views;
    }

    private static List<Long> storedIds(Collection<ScopeRow> scopes) {
        return scopes.stream().filter(ScopeRow::isStored).map(ScopeRow::id).toList();
    }
}
