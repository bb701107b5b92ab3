package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.TextBudget;
import dev.shortener.link.Target;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads whole links. A driver holds all the rows of a query in memory, and one link can have 350,000 characters. So a
 * query brings only the short links whole, and a long one is fetched when it is wanted.
 */
final class LinkReads {

    /** A row, with its link if that is short. */
    record Listed(LinkHead head, @Nullable CountedLink ifShort) {}

    private static final int SHORT_BYTES = 4096;
    private static final String FITS = "CASE WHEN octet_length(target) + octet_length(attributes) <= ?1 THEN ";
    private static final String SELECT = "SELECT " + LinkHead.COLUMNS + ", token_hash, creator, visitors, " + FITS
            + "target END, " + FITS + "attributes END FROM ";
    private static final String LINKS = SELECT + "{links} l LEFT JOIN {scopes} s ON s.id = l.id WHERE ";

    private LinkReads() {}

    /** The rows with these codes in any letter case. */
    static List<Listed> inAnyCase(Sql sql, Collection<Code> codes) {
        return sql.listIn(
                LINKS + "folded IN (?*)",
                LinkReads::read,
                codes.stream().map(Code::folded).toList(),
                SHORT_BYTES);
    }

    /** Newest first. */
    static List<Listed> before(Sql sql, @Nullable Position position, int limit) {
        return sql.list(
                LINKS + "(created, code) < (?2, ?3) ORDER BY created DESC, code DESC LIMIT ?4",
                LinkReads::read,
                SHORT_BYTES,
                position == null ? Long.MAX_VALUE : Times.micros(position.created()),
                position == null ? "" : position.code().key(),
                limit);
    }

    static List<Listed> mostViewed(Sql sql, int limit, Instant now) {
        return sql.list(SELECT + """
                {scopes} s CROSS JOIN {links} l ON l.id = s.id
                WHERE ranked_as IS NOT NULL AND visitors > 0 AND (expire IS NULL OR expire > ?2)
                ORDER BY visitors DESC, ranked_as DESC LIMIT ?3""", LinkReads::read, SHORT_BYTES, now.toEpochMilli(), limit);
    }

    /** Empty if another transaction listed the row, and its link has gone since. */
    static Optional<CountedLink> whole(Sql sql, Listed listed) {
        return Optional.ofNullable(listed.ifShort())
                .or(() -> sql.find(
                                LINKS + "l.id = ?2",
                                LinkReads::read,
                                Integer.MAX_VALUE,
                                listed.head().id())
                        .filter(found ->
                                found.head().position().equals(listed.head().position()))
                        .map(Listed::ifShort));
    }

    /** The first of these rows' links: at least one, and as many as one call to a store should hold. */
    static List<CountedLink> first(Sql sql, List<Listed> rows) {
        List<CountedLink> links = new ArrayList<>();
        TextBudget budget = TextBudget.ofStoreCall();
        while (links.size() < rows.size() && budget.hasRoom()) {
            CountedLink link = whole(sql, rows.get(links.size())).orElseThrow();
            links.add(link);
            budget.spend(link.link());
        }
        return links;
    }

    private static Listed read(ResultSet row) throws SQLException {
        LinkHead head = LinkHead.read(row);
        String target = row.getString(13);
        if (target == null) {
            return new Listed(head, null);
        }
        StoredLink link = new StoredLink(
                head.code(),
                new Target(target),
                head.version(),
                row.getString(10),
                row.getString(11),
                head.created(),
                head.expire(),
                head.kept(),
                head.custom(),
                head.maxVisits(),
                AttributeBlob.decode(row.getBytes(14)));
        return new Listed(head, new CountedLink(link, row.getLong(12)));
    }
}
