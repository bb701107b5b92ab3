package dev.shortener.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.sql.internal.Sql;
import dev.shortener.store.Dimension;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.SearchRepository;
import dev.shortener.store.SearchRepository.Walk;
import dev.shortener.store.StoredLink;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.Tally;
import dev.shortener.store.Tombstone;
import dev.shortener.store.VisitBatch;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LayoutTest extends DatabaseCase {
    private static final Scope LINK = Scope.link(new Code("a"));
    private static final Instant LATER = Samples.NOW.plus(Duration.ofDays(8));

    @Test
    void storedBytesAreThoseOfFormatOne() {
        Samples.insert(store, Samples.link("a", null));
        Tally tally = new Tally(
                new Code("a"), "v1", 258, Map.of(new Row(Dimension.BROWSER, "é"), 258L), Set.of(-2L), List.of());
        store.stats().count(new VisitBatch(0, "w", 1, List.of(tally)), Samples.NOW);

        assertThat(text("SELECT hex(attributes) FROM links")).isEqualTo("000000057469746C6500000002C3A9");
        assertThat(text("SELECT created FROM links")).isEqualTo("1797849000000000");
        assertThat(text("SELECT hex(counters) FROM scopes WHERE id = 1")).isEqualTo("6202C3A90000000000000102");
        assertThat(text("SELECT hex(few_addresses) FROM scopes WHERE id = 1")).isEqualTo("FFFFFFFFFFFFFFFE");
        assertThat(text("SELECT verdicts FROM receipts")).isEqualTo("C");
        assertThat(text("PRAGMA journal_mode")).isEqualTo("wal");
    }

    @Test
    void uniqueCountStaysExactAsAddressesOutgrowTheRow() {
        Samples.insert(store, Samples.link("a", null));

        for (long seen = 1; seen <= 40; seen++) {
            Samples.visit(store, "a", 2 * seen, Set.of(seen));
            Samples.visit(
                    store,
                    "a",
                    2 * seen + 1,
                    Set.copyOf(LongStream.rangeClosed(1, seen).boxed().toList()));
            assertThat(Samples.read(store, LINK).uniqueVisitors()).isEqualTo(seen);
        }
    }

    @Test
    void sweepEmptiesAnIdleScopesRowAndKeepsItsDays() {
        Samples.insert(store, Samples.link("a", null));

        for (long round = 1; round <= 2; round++) {
            Samples.visit(store, "a", round, Set.of());
            assertThat(Samples.read(store, LINK).rows()).isEqualTo(Map.of(Samples.DAY, round, Samples.HOUR, 1L));
            store.urls().sweep(100, LATER);
            assertThat(Samples.read(store, LINK).rows()).isEqualTo(Map.of(Samples.DAY, round));
        }

        assertThat(List.of(rowsIn("scopes WHERE length(counters) > 0"), rowsIn("hour_sweeps"), rowsIn("receipts")))
                .containsOnly(0L);
    }

    @Test
    void expiredLinkLeavesNoRow() {
        Samples.insert(store, Samples.link("a", LATER));
        Samples.visit(store, "a", 1, Set.copyOf(LongStream.range(0, 100).boxed().toList()));
        store.urls().sweep(100, LATER.minusSeconds(1));
        Samples.visit(store, "a", 2, Set.of());
        store.urls().bury(List.of(new Tombstone(new Code("b"), null, null, null, LATER)), Samples.NOW);
        List<String> tables = List.of(
                "links",
                "tombstones",
                "scopes WHERE id > 0",
                "addresses WHERE scope > 0",
                "days WHERE scope > 0",
                "hour_sweeps");
        assertThat(tables).allMatch(table -> rowsIn(table) > 0);

        store.urls().sweep(100, LATER);

        assertThat(tables).allMatch(table -> rowsIn(table) == 0);
    }

    @Test
    void noStatementSortsOrScansATableThatGrows() {
        StoredLink link = Samples.link("a", null);
        Samples.insert(store, link, Samples.link("b", LATER));
        Samples.visit(store, "a", 1, Set.copyOf(LongStream.range(0, 100).boxed().toList()));
        store.urls().replace(link, "v1", null, LATER);
        store.urls().sweep(10, LATER);
        RecordRepository records = store.records().orElseThrow();
        records.insert(List.of(new StoredRecord("kind", "a", "v1", Map.of(), null)), LATER);
        records.page("kind", null, 10, LATER);
        records.delete("kind", "a", "v1", LATER);
        store.urls().find(List.of(new Code("b")), LATER);
        store.urls().page(null, 10, LATER);
        store.urls().tombstones(null, 10, LATER);
        store.stats().totals(LATER);
        store.stats().mostViewed(10, LATER);
        store.stats().tags(null, 10);
        SearchRepository search = store.search().orElseThrow();
        for (boolean upwards : List.of(false, true)) {
            search.ranking(null, upwards, 10);
            for (List<String> words : List.of(List.<String>of(), List.of("a", "b"))) {
                search.walk(new Walk(null, words, null, upwards, 10, 10), LATER);
                search.walk(new Walk("term", words, null, upwards, 10, 10), LATER);
            }
        }
        Samples.read(store, Scope.tag("t"));
        Set<String> statements = new HashSet<>(database.read(Sql::prepared));
        statements.addAll(database.write(Sql::prepared));

        assertThat(statements).hasSizeGreaterThan(30).allSatisfy(statement -> {
            List<String> plan = database.read(sql -> sql.list(
                    "EXPLAIN QUERY PLAN " + statement, row -> row.getString("detail"), new Object[statement.length()]));
            assertThat(plan)
                    .as(statement)
                    .noneMatch(
                            step -> step.matches(
                                    "SCAN (?!totals|receipts|index_build|sqlite_master|CONSTANT|\\d+-ROW VALUES|\\().*|.*TEMP B-TREE.*"));
        });
    }

    private String text(String query) {
        return database.read(sql -> sql.list(query, row -> row.getString(1))).get(0);
    }
}
