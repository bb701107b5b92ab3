package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.Verdicts;
import dev.shortener.link.Target;
import dev.shortener.store.CountedLink;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The table {@code links} as of one moment. A link that its expiry has removed is absent, whether or not a sweep has
 * deleted it.
 */
final class LinkTable {
    /** The columns that a write or a visit is checked against, without the link's long target and attributes. */
    record Head(String version, Instant created, long maxVisits, ScopeRow scope) {

        Verdicts.Link toCheck() {
            return new Verdicts.Link(version, maxVisits, scope.visitors());
        }
    }

    /** A condition that matches the code in parameter 1 exactly. Its NOCASE half lets SQLite use the index. */
    static final String HAS_CODE = "code = ?1 COLLATE NOCASE AND code = ?1";

    /** A condition that holds if the link exists at the time in parameter 2. */
    static final String EXISTS = "(expire IS NULL OR expire > ?2 OR kept)";

    private static final String SELECT =
            "SELECT code, target, version, token_hash, creator, created, expire, kept, custom, max_visits, attributes, visitors ";
    private static final String WITH_SCOPES = " FROM links LEFT JOIN scopes USING (id) WHERE ";
    private static final String IS_DUE = "expire <= ?1 AND NOT retired";

    private final Sql sql;
    private final Instant now;

    LinkTable(Sql sql, Instant now) {
        this.sql = sql;
        this.now = now;
    }

    Optional<Head> head(Code code) {
        return sql.find(
                "SELECT " + ScopeRow.COLUMNS + ", id, version, max_visits, created" + WITH_SCOPES + HAS_CODE + " AND "
                        + EXISTS,
                row -> new Head(
                        row.getString(6),
                        ofMicros(row.getLong(8)),
                        row.getLong(7),
                        new ScopeRow(sql, row.getLong(5), row)),
                code.key(),
                now.toEpochMilli());
    }

    /** Whether the link has this version, and no visit limit. */
    boolean isUnlimited(Code code, String version) {
        return sql.find(
                        "SELECT 1 FROM links WHERE " + HAS_CODE + " AND " + EXISTS
                                + " AND version = ?3 AND max_visits = 0",
                        row -> true,
                        code.key(),
                        now.toEpochMilli(),
                        version)
                .isPresent();
    }

    /** The links with this code in any letter case. */
    List<CountedLink> inAnyCase(Code code) {
        return sql.list(
                SELECT + WITH_SCOPES + "code = ?1 COLLATE NOCASE AND " + EXISTS,
                LinkTable::counted,
                code.key(),
                now.toEpochMilli());
    }

    /** Stores a link in place of a removed one with its code, if any, and returns its id. */
    long insert(StoredLink link) {
        delete(link.code());
        write("""
                INSERT INTO links (code, target, version, token_hash, creator, created, expire, kept, custom, max_visits, attributes)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)""", link);
        return sql.number("SELECT last_insert_rowid()");
    }

    void replace(StoredLink link) {
        write("""
                UPDATE links SET target = ?2, version = ?3, token_hash = ?4, creator = ?5, expire = ?7, kept = ?8,
                    max_visits = ?10, attributes = ?11, retired = 0
                """ + " WHERE " + HAS_CODE, link);
    }

    void delete(Code code) {
        sql.update("DELETE FROM links WHERE " + HAS_CODE, code.key());
    }

    Page<CountedLink, Position> page(@Nullable Position after, int limit) {
        List<CountedLink> read = new ArrayList<>();
        TextBudget budget = TextBudget.ofStoreCall();
        boolean more = sql.offer(
                SELECT + WITH_SCOPES + "(created, code) < (?, ?) ORDER BY created DESC, code DESC LIMIT ?",
                LinkTable::counted,
                (CountedLink each) -> {
                    read.add(each);
                    budget.spend(each.link());
                    return read.size() < limit && budget.hasRoom();
                },
                after == null ? Long.MAX_VALUE : micros(after.created()),
                after == null ? "" : after.code().key(),
                limit + 1);
        return new Page<>(
                read.stream().filter(each -> !each.link().isRemovedAt(now)).toList(),
                more ? Position.of(read.get(read.size() - 1).link()) : null);
    }

    /**
     * Passes the most visited links to {@code taker} until it returns false, and tells whether any were left unread.
     */
    boolean offerMostViewed(int limit, Predicate<CountedLink> taker) {
        return sql.offer(SELECT + """
                FROM scopes CROSS JOIN links USING (id)
                WHERE ranked_as IS NOT NULL AND visitors > 0 AND (expire IS NULL OR expire > ?)
                ORDER BY visitors DESC, ranked_as DESC LIMIT ?""", LinkTable::counted, taker, now.toEpochMilli(), limit);
    }

    LinkTotals totals() {
        return sql.list(
                        "SELECT created, unretired - (SELECT count(*) FROM links WHERE " + IS_DUE + ") FROM totals",
                        row -> new LinkTotals(row.getLong(1), row.getLong(2)),
                        now.toEpochMilli())
                .get(0);
    }

    void addCreated(long links) {
        sql.update("UPDATE totals SET created = created + ?", links);
    }

    /**
     * Deletes some expired links, or marks them {@code retired} if they are kept for their statistics. Tells whether
     * more may be waiting.
     */
    boolean sweep(int limit) {
        List<Long> due = sql.list(
                "SELECT id FROM links WHERE " + IS_DUE + " LIMIT ?2", row -> row.getLong(1), now.toEpochMilli(), limit);
        for (long id : due) {
            if (sql.update("DELETE FROM links WHERE id = ? AND NOT kept", id) == 0) {
                sql.update("UPDATE links SET retired = 1 WHERE id = ?", id);
            }
        }
        return due.size() == limit;
    }

    private void write(String statement, StoredLink link) {
        Instant expire = link.expire();
        sql.update(
                statement,
                link.code().key(),
                link.target().value(),
                link.version(),
                link.tokenHash(),
                link.creator(),
                micros(link.created()),
                expire == null ? null : expire.toEpochMilli(),
                link.kept(),
                link.custom(),
                link.maxVisits(),
                AttributeBlob.encode(link.attributes()));
    }

    private static CountedLink counted(ResultSet row) throws SQLException {
        StoredLink link = new StoredLink(
                Code.ofKey(row.getString(1)),
                new Target(row.getString(2)),
                row.getString(3),
                row.getString(4),
                row.getString(5),
                ofMicros(row.getLong(6)),
                row.getObject(7) == null ? null : Instant.ofEpochMilli(row.getLong(7)),
                row.getBoolean(8),
                row.getBoolean(9),
                row.getLong(10),
                AttributeBlob.decode(row.getBytes(11)));
        return new CountedLink(link, row.getLong(12));
    }

    private static Instant ofMicros(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    private static long micros(Instant time) {
        return TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, time));
    }
}
