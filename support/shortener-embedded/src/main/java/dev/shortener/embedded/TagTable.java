package dev.shortener.embedded;

import dev.shortener.stats.TagCount;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table {@code tags}, which gives each tag the id of its row in {@code scopes}. */
final class TagTable {
    private TagTable() {}

    static Optional<Long> find(Sql sql, String tag) {
        return sql.find("SELECT scope FROM tags WHERE name = ?", row -> row.getLong(1), tag);
    }

    static long findOrAdd(Sql sql, String tag) {
        return find(sql, tag)
                .orElseGet(() -> sql.number(
                        "INSERT INTO tags VALUES (?, coalesce((SELECT min(scope) FROM tags), 0) - 1) RETURNING scope",
                        tag));
    }

    /**
     * Removes a tag and all of its statistics, since the next new tag may get the same scope id. Its entry in {@code
     * hour_sweeps} can stay, because a sweep skips a scope that has no row.
     */
    static void remove(Sql sql, String tag) {
        find(sql, tag).ifPresent(scope -> {
            sql.update("DELETE FROM tags WHERE scope = ?", scope);
            sql.update("DELETE FROM scopes WHERE id = ?", scope);
            sql.update("DELETE FROM days WHERE scope = ?", scope);
            sql.update("DELETE FROM restored WHERE scope = ?", scope);
        });
    }

    static List<TagCount> page(Sql sql, @Nullable String after, int limit) {
        return sql.list(
                "SELECT name, visitors FROM tags LEFT JOIN scopes ON id = scope WHERE name > ? ORDER BY name LIMIT ?",
                row -> new TagCount(row.getString(1), row.getLong(2)),
                after == null ? "" : after,
                limit);
    }
}
