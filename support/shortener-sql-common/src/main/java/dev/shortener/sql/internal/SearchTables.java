package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.StoredLink;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The index of links: a row of {@code link_terms} for each term, and a row of {@code link_texts} with the link's text and
 * its terms, by which those rows are found again. Both are keyed by the link's position.
 */
final class SearchTables {

    private record Posting(String term, long created, String code, long link) {}

    private SearchTables() {}

    /** Files links, each under its id, that are not in the index. */
    static void file(Sql sql, Map<Long, StoredLink> links) {
        List<Posting> postings = new ArrayList<>();
        sql.runEach(
                "INSERT INTO {link_texts} (created, code, link, terms, words) VALUES (?, ?, ?, ?, ?)",
                links.entrySet(),
                each -> {
                    StoredLink link = each.getValue();
                    long created = Times.micros(link.created());
                    Set<String> terms = SearchRepository.termsOf(link);
                    terms.forEach(term ->
                            postings.add(new Posting(term, created, link.code().key(), each.getKey())));
                    return Sql.row(
                            created,
                            link.code().key(),
                            each.getKey(),
                            String.join(" ", terms),
                            SearchRepository.textOf(link));
                });
        sql.runEach(
                "INSERT INTO {link_terms} (term, created, code, link) VALUES (?, ?, ?, ?)",
                postings,
                each -> Sql.row(each.term(), each.created(), each.code(), each.link()));
    }

    /** Takes links out of the index, if they are in it. They must still have their rows in {@code links}. */
    static void remove(Sql sql, List<LinkHead> links) {
        List<Posting> postings = sql
                .listIn(
                        """
                        SELECT terms, l.created, l.code, l.id FROM {links} l
                        CROSS JOIN {link_texts} t ON t.created = l.created AND t.code = l.code WHERE l.id IN (?*)""",
                        row -> new Posting(row.getString(1), row.getLong(2), row.getString(3), row.getLong(4)),
                        links.stream().map(LinkHead::id).toList())
                .stream()
                .flatMap(all -> Stream.of(all.term().split(" ", -1))
                        .map(term -> new Posting(term, all.created(), all.code(), all.link())))
                .toList();
        sql.runEach(
                "DELETE FROM {link_terms} WHERE term = ? AND created = ? AND code = ?",
                postings,
                each -> Sql.row(each.term(), each.created(), each.code()));
        sql.runEach(
                "DELETE FROM {link_texts} WHERE created = ? AND code = ?",
                postings.stream()
                        .map(each -> Map.entry(each.created(), each.code()))
                        .distinct()
                        .toList(),
                each -> Sql.row(each.getKey(), each.getValue()));
    }

    /** The position before which links may be missing from the index; empty if it is complete. */
    static Optional<Position> unbuiltBefore(Sql sql) {
        return sql.find(
                "SELECT created, code FROM {index_build}",
                row -> new Position(Times.ofMicros(row.getLong(1)), Code.ofKey(row.getString(2))));
    }

    /** Files the newest of the links that may be missing, and tells whether there may be more. */
    static boolean build(Sql sql, int limit) {
        Position before = unbuiltBefore(sql).orElse(null);
        List<LinkReads.Listed> rows = before == null ? List.of() : LinkReads.before(sql, before, limit);
        if (rows.isEmpty()) {
            sql.run("DELETE FROM {index_build}");
            return false;
        }
        List<CountedLink> links = LinkReads.first(sql, rows);
        List<LinkHead> heads =
                rows.stream().limit(links.size()).map(LinkReads.Listed::head).toList();
        Map<Long, StoredLink> byId = new LinkedHashMap<>();
        IntStream.range(0, links.size())
                .forEach(i -> byId.put(heads.get(i).id(), links.get(i).link()));
        remove(sql, heads);
        file(sql, byId);
        LinkHead last = heads.get(heads.size() - 1);
        sql.run(
                "UPDATE {index_build} SET created = ?, code = ?",
                Times.micros(last.created()),
                last.code().key());
        return true;
    }
}
