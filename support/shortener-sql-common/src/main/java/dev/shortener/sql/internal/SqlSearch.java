package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The search in SQL. Every walk reads a range of one table's key, which ends in the link's position. */
final class SqlSearch implements SearchRepository {

    /** Writers wait for each step of building the index, so it is short. */
    private static final int BUILD_STEP = 500;

    /** A row's position as it is stored, which need not be a link's. */
    private record Key(long created, String code) {

        static final Key FIRST = new Key(-1, "");
        static final Key LAST = new Key(Long.MAX_VALUE, "");

        static Key read(ResultSet row) throws SQLException {
            return new Key(row.getLong(1), row.getString(2));
        }

        static Key of(Position position) {
            return new Key(Times.micros(position.created()), position.code().key());
        }

        Position position() {
            return new Position(Times.ofMicros(created), Code.ofKey(code));
        }
    }

    /** A hit, which is not to be given if its link's expiry has removed it. */
    private record Met(Hit hit, boolean removed) {}

    private final Transactions database;

    SqlSearch(Transactions database) {
        this.database = database;
    }

    @Override
    public Hits walk(Walk walk, Instant now) {
        return database.read(sql -> {
            boolean indexed =
                    database.hasAllTables() && SearchTables.unbuiltBefore(sql).isEmpty();
            String term = indexed ? walk.term() : null;
            List<String> words = indexed ? walk.words() : List.of();
            Key start = walk.after() != null ? Key.of(walk.after()) : walk.oldestFirst() ? Key.FIRST : Key.LAST;
            Statements statements = new Statements(term != null, words.size(), walk.oldestFirst());

            Optional<Key> bound = words.isEmpty()
                    ? Optional.empty()
                    : sql.find(statements.bound(), Key::read, term, start.created(), start.code(), walk.reach() - 1);
            Key end = bound.orElse(walk.oldestFirst() ? Key.LAST : Key.FIRST);
            List<@Nullable Object> arguments = new ArrayList<>(Arrays.asList(
                    Sql.row(term, start.created(), start.code(), walk.limit(), end.created(), end.code())));
            arguments.addAll(words);
            List<Met> met = sql.list(statements.hits(), row -> met(row, now), arguments.toArray());
            return new Hits(
                    met.stream().filter(each -> !each.removed()).map(Met::hit).toList(),
                    met.size() == walk.limit()
                            ? met.get(met.size() - 1).hit().position()
                            : bound.map(Key::position).orElse(null),
                    indexed);
        });
    }

    @Override
    public List<Rank> ranking(@Nullable Rank after, boolean fewestFirst, int limit) {
        return database.read(sql -> sql.list(
                "SELECT ranked_as, visitors FROM {scopes} WHERE ranked_as IS NOT NULL AND visitors > 0 AND (visitors, ranked_as) "
                        + (fewestFirst
                                ? "> (?1, ?2) ORDER BY visitors, ranked_as"
                                : "< (?1, ?2) ORDER BY visitors DESC, ranked_as DESC")
                        + " LIMIT ?3",
                row -> new Rank(Code.ofKey(row.getString(1)), row.getLong(2)),
                after != null ? after.visitors() : fewestFirst ? 0 : Long.MAX_VALUE,
                after == null ? "" : after.code().key(),
                limit));
    }

    @Override
    public boolean buildIndex(int limit, Instant now) {
        return database.hasAllTables()
                && database.read(SearchTables::unbuiltBefore).isPresent()
                && database.write(sql -> SearchTables.build(sql, Math.min(limit, BUILD_STEP)));
    }

    private static Met met(ResultSet row, Instant now) throws SQLException {
        Instant expire = Times.millisIn(row, 4);
        boolean expired = expire != null && !expire.isAfter(now);
        return new Met(new Hit(Key.read(row).position(), row.getLong(3), expired), expired && !row.getBoolean(5));
    }

    /** The statements of a walk. Their arguments are the term, the start, a number of rows, the end, and the words. */
    private record Statements(boolean hasTerm, int words, boolean oldestFirst) {

        /** Finds the last row within reach. */
        String bound() {
            return "SELECT created, code FROM " + table() + " w" + afterStart() + order() + " LIMIT 1 OFFSET ?4";
        }

        String hits() {
            String texts = hasTerm && words > 0
                    ? " CROSS JOIN {link_texts} t ON t.created = w.created AND t.code = w.code"
                    : "";
            boolean isLinks = !hasTerm && words == 0;
            return "SELECT w.created, w.code, visitors, expire, kept FROM " + table() + " w" + texts
                    + (isLinks
                            ? " LEFT JOIN {scopes} s ON s.id = w.id"
                            : " CROSS JOIN {links} l ON l.id = w.link LEFT JOIN {scopes} s ON s.id = l.id")
                    + afterStart()
                    + (words == 0 ? "" : " AND (w.created, w.code) " + (oldestFirst ? "<=" : ">=") + " (?5, ?6)")
                    + IntStream.range(0, words)
                            .mapToObj(i -> " AND instr(words, ?" + (7 + i) + ") > 0")
                            .collect(Collectors.joining())
                    + order() + " LIMIT ?4";
        }

        private String table() {
            return hasTerm ? "{link_terms}" : words > 0 ? "{link_texts}" : "{links}";
        }

        private String afterStart() {
            return " WHERE " + (hasTerm ? "term = ?1 AND " : "") + "(w.created, w.code) " + (oldestFirst ? ">" : "<")
                    + " (?2, ?3)";
        }

        private String order() {
            return oldestFirst ? " ORDER BY w.created, w.code" : " ORDER BY w.created DESC, w.code DESC";
        }
    }
}
