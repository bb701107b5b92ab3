package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Pages through the visited links. A cursor is a number, a space and a code's key, from the page's last link. */
final class RankingPages {

    private static final String BY_VISITORS = """
            SELECT l.id, code, visitors FROM {scopes} s CROSS JOIN {links} l ON l.id = s.id
            WHERE ranked_as IS NOT NULL AND visitors > 0 AND (visitors, ranked_as) < (?1, ?3)
                AND (expire IS NULL OR expire > ?4 OR kept)
            ORDER BY visitors DESC, ranked_as DESC LIMIT ?2""";

    private static final String RETIRED = """
            SELECT l.id, code, visitors FROM {links} l CROSS JOIN {scopes} s ON s.id = l.id
            WHERE retired AND visitors > 0 AND l.id < ?1 ORDER BY l.id DESC LIMIT ?2""";

    private record Visited(long id, Code code, long visitors) {}

    private RankingPages() {}

    static Page<RankedLink, String> read(Sql sql, RankingQuery query, Instant now) {
        String[] after =
                requireNonNullElse(query.cursor(), Long.MAX_VALUE + " ").split(" ", 2);
        List<Visited> page = sql.list(
                query.expired() ? RETIRED : BY_VISITORS,
                row -> new Visited(row.getLong(1), Code.ofKey(row.getString(2)), row.getLong(3)),
                Long.parseLong(after[0]),
                RankingQuery.PAGE,
                after[1],
                now.toEpochMilli());
        List<ScopeRow> rows =
                new ScopeTable(sql, now).load(page.stream().map(Visited::id).toList());
        Map<Long, Long> views = DayTable.viewsBetween(sql, rows, query.from(), query.to());
        return new Page<>(
                page.stream()
                        .map(link -> new RankedLink(link.code(), link.visitors(), views.getOrDefault(link.id(), 0L)))
                        .toList(),
                page.size() < RankingQuery.PAGE ? null : cursorAt(page.get(page.size() - 1), query));
    }

    private static String cursorAt(Visited last, RankingQuery query) {
        return (query.expired() ? last.id() : last.visitors()) + " "
                + last.code().key();
    }
}
