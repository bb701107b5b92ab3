package dev.shortener.embedded;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import java.time.Instant;
import java.util.List;

/** Pages through the visited links. A cursor is a number, a space and a code's key, from the page's last link. */
final class RankingPages {

    private static final String SELECT = "SELECT " + ScopeRow.COLUMNS + ", id, code ";

    private static final String BY_VISITORS =
            SELECT + """
            FROM scopes CROSS JOIN links USING (id)
            WHERE ranked_as IS NOT NULL AND visitors > 0 AND (visitors, ranked_as) < (?1, ?4) AND
            """ + LinkTable.EXISTS + " ORDER BY visitors DESC, ranked_as DESC LIMIT ?3";

    private static final String RETIRED = SELECT + """
            FROM links CROSS JOIN scopes USING (id)
            WHERE retired AND visitors > 0 AND id < ?1 ORDER BY id DESC LIMIT ?2""";

    private record Visited(Code code, ScopeRow scope) {}

    private RankingPages() {}

    static Page<RankedLink, String> read(Sql sql, RankingQuery query, Instant now) {
        String[] after =
                requireNonNullElse(query.cursor(), Long.MAX_VALUE + " ").split(" ", 2);
        long number = Long.parseLong(after[0]);
        Sql.Mapper<Visited> visited =
                row -> new Visited(Code.ofKey(row.getString(6)), new ScopeRow(sql, row.getLong(5), row));
        List<Visited> page = query.expired()
                ? sql.list(RETIRED, visited, number, RankingQuery.PAGE)
                : sql.list(BY_VISITORS, visited, number, now.toEpochMilli(), RankingQuery.PAGE, after[1]);
        return new Page<>(
                page.stream()
                        .map(link -> new RankedLink(
                                link.code(),
                                link.scope().visitors(),
                                link.scope().viewsBetween(query.from(), query.to())))
                        .toList(),
                page.size() < RankingQuery.PAGE ? null : cursorAt(page.get(page.size() - 1), query));
    }

    private static String cursorAt(Visited last, RankingQuery query) {
        return (query.expired() ? last.scope().id() : last.scope().visitors()) + " "
                + last.code().key();
    }
}
