package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Insertion;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class InsertContract extends PortCalls {
    @Test
    void linkComesBackExactlyAsGiven() {
        StoredLink plain = stored(new Draft(new Code("plain"), Instant.EPOCH));
        StoredLink full = stored(new Draft(new Code("Full"), now.plusNanos(123_000))
                .target("https://example.com/{a}|%2F?q=a b#😀" + "x".repeat(32 * 1024))
                .owned()
                .expire(minute(10).plusMillis(1))
                .kept()
                .custom()
                .maxVisits(OVER_32_BITS)
                .attributes(Map.of(
                        "title", "a\u001Db\u001Ec\u001F\r\n\t\"\\{😀}:#", "history", "é".repeat(50_000), "n", "007")));

        assertThat(find("plain")).isEqualTo(found(plain, 0));
        assertThat(find("Full")).isEqualTo(found(full, 0));
        assertThat(listed(10)).containsExactly(full, plain);
    }

    @Test
    void attributesNeverMixWithTheLinksOwnFields() {
        Map<String, String> attributes = Stream.of(
                        "originalUrl", "target", "created", "expire", "visitors", "version", "v", "t", "k", "c")
                .collect(Collectors.toMap(name -> name, name -> "not " + name));
        StoredLink link = stored(draft("a").attributes(attributes));
        visit(link, 1);

        assertThat(find("a")).isEqualTo(found(link, 1));
    }

    @Test
    void awkwardCodesAreLinksOfTheirOwn() {
        List<StoredLink> links = stored(Stream.concat(AWKWARD.stream(), Stream.of("語".repeat(Code.MAX_LENGTH)))
                .map(code -> draft(code).custom()));

        links.forEach(link -> visit(link, 1));

        assertThat(links)
                .allSatisfy(link -> assertThat(find(link.code().value())).isEqualTo(found(link, 1)));
        assertThat(listed(4)).containsExactlyInAnyOrderElementsOf(links);
    }

    @Test
    void takenCodeKeepsItsLinkAndChangesNothing() {
        StoredLink first = stored(draft("a"));

        assertThat(insert(draft("a")
                        .counts(5, Map.of(CHROME, 5L))
                        .tags("t")
                        .with(Option.OVER_TOMBSTONES)
                        .with(Option.BESIDE_TWINS)))
                .isEqualTo(Inserted.TAKEN);

        assertThat(find("a")).isEqualTo(found(first, 0));
        assertThat(totals()).isEqualTo(new LinkTotals(1, 1));
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags(null, 10)).isEmpty();
    }

    @Test
    void repeatedInsertionIsStoredOnce() {
        Insertion insertion = draft("a")
                .custom()
                .expire(minute(10))
                .leaving(expiryTombstone("a", minute(20)))
                .counts(5, Map.of(CHROME, 5L))
                .insertion();
        assertThat(insert(insertion)).isEqualTo(Inserted.STORED);
        visit(insertion.link(), 1);

        assertThat(insert(insertion)).isEqualTo(Inserted.STORED);

        assertThat(read(insertion.link())).isEqualTo(visited(6));
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(6));
        assertThat(totals()).isEqualTo(new LinkTotals(1, 1));
    }

    @Test
    void fullBatchIsAnsweredInOrder() {
        List<String> codes = codesOfOnePartition(FULL_BATCH);
        List<Insertion> batch = new ArrayList<>();
        codes.subList(0, FULL_BATCH - 1)
                .forEach(code -> batch.add(draft(code).owned().insertion()));
        batch.add(draft(codes.get(0)).insertion());

        List<Inserted> results = store.urls().insert(batch, now);
        List<Lookup> lookups = store.urls().find(codes.stream().map(Code::new).toList(), now);

        assertThat(results).hasSize(FULL_BATCH).endsWith(Inserted.TAKEN);
        assertThat(lookups).hasSize(FULL_BATCH).endsWith(Lookup.NOTHING);
        for (int i = 0; i < FULL_BATCH - 1; i++) {
            assertThat(results.get(i)).isEqualTo(Inserted.STORED);
            assertThat(lookups.get(i)).isEqualTo(found(batch.get(i).link(), 0));
        }
    }

    @Test
    void startingCountsReachTheTotalsExceptThoseCarried() {
        Row carried = new Row(Dimension.CARRIED, "unique");
        Map<Row, Long> shared = Map.of(CHROME, OVER_32_BITS, BOTS, 2L);
        Map<Row, Long> own = Map.of(CHROME, OVER_32_BITS, BOTS, 2L, carried, 3L);

        StoredLink link = stored(draft("a").counts(OVER_32_BITS, own).tags("x", "y"));

        assertThat(read(link)).isEqualTo(new Counts(OVER_32_BITS, 0, own));
        assertThat(List.of(Scope.SERVICE, Scope.tag("x"), Scope.tag("y")))
                .allSatisfy(scope -> assertThat(read(scope)).isEqualTo(new Counts(OVER_32_BITS, 0, shared)));
        assertThat(top()).containsExactly(new CountedLink(link, OVER_32_BITS));
    }

    @Test
    void insertionOutsideTheTotalsIsActiveAndListsItsTags() {
        StoredLink link =
                stored(draft("a").counts(5, Map.of(CHROME, 5L)).tags("x").outsideTotals());

        assertThat(find("a")).isEqualTo(found(link, 5));
        assertThat(totals()).isEqualTo(new LinkTotals(0, 1));
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags(null, 10)).containsExactly(new TagCount("x", 0));
    }

    @Test
    void linkCanStartWithYearsOfDays() {
        Map<Row, Long> days = LocalDate.of(2000, 1, 1)
                .datesUntil(LocalDate.of(2025, 1, 1))
                .collect(Collectors.toMap(day -> new Row(Dimension.DAY, day.toString()), day -> 1L));

        StoredLink link = stored(draft("a").counts(days.size(), days));

        assertThat(read(link)).isEqualTo(new Counts(days.size(), 0, days));
    }

    @Test
    void oneOfManyRacersGetsEachCode() {
        List<Store> instances = instances();
        List<String> codes = codesOfOnePartition(50);

        List<List<Inserted>> results = race(
                8,
                thread -> codes.stream()
                        .map(code -> instances
                                .get(thread % 2)
                                .urls()
                                .insert(List.of(draft(code).insertion()), now)
                                .get(0))
                        .toList());

        for (int i = 0; i < codes.size(); i++) {
            int code = i;
            assertThat(results.stream().map(each -> each.get(code))).containsOnlyOnce(Inserted.STORED);
        }
        assertThat(totals()).isEqualTo(new LinkTotals(50, 50));
    }
}
