package dev.shortener.sql.internal;

import dev.shortener.stats.TagCount;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table {@code tags}, which gives each tag the id of its row in {@code scopes}. */
final class TagTable {

    private TagTable() {}

    /** The ids of those that exist. */
    static Map<String, Long> find(Sql sql, Collection<String> tags) {
        Map<String, Long> ids = new HashMap<>();
        sql.listIn(
                        "SELECT name, scope FROM {tags} WHERE name IN (?*)",
                        row -> Map.entry(row.getString(1), row.getLong(2)),
                        tags)
                .forEach(tag -> ids.put(tag.getKey(), tag.getValue()));
        return ids;
    }

    static Map<String, Long> findOrAdd(Sql sql, Collection<String> tags) {
        Map<String, Long> ids = find(sql, tags);
        List<String> fresh =
                tags.stream().filter(tag -> !ids.containsKey(tag)).distinct().toList();
        long id = fresh.isEmpty() ? 0 : sql.number("SELECT min(scope) FROM {tags}");
        for (String tag : fresh) {
            ids.put(tag, --id);
        }
        sql.runEach("INSERT INTO {tags} (name, scope) VALUES (?, ?)", fresh, tag -> Sql.row(tag, ids.get(tag)));
        return ids;
    }

    static void remove(Sql sql, String tag, boolean hasAllTables) {
        List<Long> id = List.copyOf(find(sql, List.of(tag)).values());
        sql.runIn("DELETE FROM {tags} WHERE scope IN (?*)", id);
        sql.runIn("DELETE FROM {restored} WHERE scope IN (?*)", id);
        ScopeTable.delete(sql, id, hasAllTables);
    }

    static List<TagCount> page(Sql sql, @Nullable String after, int limit) {
        return sql.list(
                "SELECT name, visitors FROM {tags} LEFT JOIN {scopes} ON id = scope WHERE name > ? ORDER BY name LIMIT ?",
                row -> new TagCount(row.getString(1), row.getLong(2)),
                after == null ? "" : after,
                limit);
    }
}
