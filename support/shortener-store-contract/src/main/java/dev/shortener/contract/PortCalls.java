package dev.shortener.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Insertion;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Inserted;
import dev.shortener.store.UrlRepository.Written;
import dev.shortener.store.VisitBatch;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short ways to call the ports, on any number of partitions. Lifetimes are minutes, since Redis also sets real TTLs. */
abstract class PortCalls extends OpenStore {
    static final int FULL_BATCH = 256;
    static final long OVER_32_BITS = (1L << 32) + 7;
    static final Row CHROME = new Row(Dimension.BROWSER, "Google Chrome");
    static final Row SAFARI = new Row(Dimension.BROWSER, "Safari");
    static final Row BOTS = new Row(Dimension.COUNTER, "bots");

    /** Valid as codes, tags and row names. The last two sort one way in UTF-8 and the other way in UTF-16. */
    static final List<String> AWKWARD = List.of(
            "{a}",
            "}{",
            "a:b",
            "a#b",
            "#",
            "a b",
            "a/b.c",
            "a|b,c;d=e",
            "*?[x]",
            "%s%_",
            "'\"\\",
            "007",
            "7",
            "1e3",
            "-",
            "+",
            "(a",
            "nil",
            "é",
            "\uFFEE",
            "😀");

    /** The order of the texts' UTF-8 bytes, in which the ports sort. */
    static final Comparator<String> BYTE_ORDER =
            Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);

    /** What calls pass as the time. */
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);

    private final Instant start = now;

    /** That many minutes after the test began. */
    Instant minute(long minutes) {
        return start.plus(Duration.ofMinutes(minutes));
    }

    Draft draft(String code) {
        return draft(new Code(code));
    }

    Draft draft(Code code) {
        return new Draft(code, start);
    }

    Tombstone expiryTombstone(String code, Instant until) {
        return new Tombstone(new Code(code), Draft.randomId(), Draft.randomId(), null, until);
    }

    Tombstone deleteTombstone(String code, Instant until) {
        return new Tombstone(new Code(code), null, Draft.randomId(), Draft.randomId(), until);
    }

    List<String> codesOfOnePartition(int count) {
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> "c" + i)
                .filter(code -> store.partitionOf(new Code(code)) == store.partitions() - 1)
                .limit(count)
                .toList();
    }

    /** Stores that {@code race} threads share: more than one, as with several instances. */
    List<Store> instances() {
        return List.of(store, open());
    }

    Inserted insert(Insertion insertion) {
        return store.urls().insert(List.of(insertion), now).get(0);
    }

    Inserted insert(Draft draft) {
        return insert(draft.insertion());
    }

    StoredLink stored(Draft draft) {
        return stored(Stream.of(draft)).get(0);
    }

    List<StoredLink> stored(Stream<Draft> drafts) {
        List<Insertion> all = drafts.map(Draft::insertion).toList();
        Map<Integer, List<Insertion>> byPartition = all.stream()
                .collect(Collectors.groupingBy(
                        each -> store.partitionOf(each.link().code())));
        for (List<Insertion> part : byPartition.values()) {
            for (int from = 0; from < part.size(); from += FULL_BATCH) {
                List<Insertion> batch = part.subList(from, Math.min(part.size(), from + FULL_BATCH));
                assertThat(store.urls().insert(batch, now)).hasSameSizeAs(batch).containsOnly(Inserted.STORED);
            }
        }
        return all.stream().map(Insertion::link).toList();
    }

    Lookup find(String code) {
        return find(new Code(code));
    }

    Lookup find(Code code) {
        return store.urls().find(List.of(code), now).get(0);
    }

    static Lookup found(StoredLink link, long visitors) {
        return Lookup.of(new CountedLink(link, visitors));
    }

    static Lookup buried(Tombstone tombstone) {
        return new Lookup(null, List.of(), List.of(tombstone));
    }

    Written replace(StoredLink old, StoredLink link, @Nullable Tombstone tombstone) {
        return store.urls().replace(link, old.version(), tombstone, now);
    }

    /** Replaces a link that nobody else is changing. */
    StoredLink edited(StoredLink old, Draft draft) {
        StoredLink link = draft.link();
        assertThat(replace(old, link, null)).isEqualTo(Written.DONE);
        return link;
    }

    Written delete(StoredLink link, @Nullable Tombstone tombstone) {
        return store.urls().delete(link.code(), link.version(), tombstone, now);
    }

    static Tally tally(StoredLink link, long visitors, Map<Row, Long> rows, String... tags) {
        return new Tally(link.code(), link.version(), visitors, rows, Set.of(), List.of(tags));
    }

    VisitBatch batch(String writer, long sequence, List<Tally> tallies) {
        return new VisitBatch(store.partitionOf(tallies.get(0).code()), writer, sequence, tallies);
    }

    /** Counts tallies of one partition, as a new writer. */
    List<Verdict> count(List<Tally> tallies) {
        return store.stats().count(batch(Draft.randomId(), 1, tallies), now);
    }

    Verdict count(Tally tally) {
        return count(List.of(tally)).get(0);
    }

    /** Counts Chrome visitors, all from one address. */
    void visit(StoredLink link, long visitors, String... tags) {
        Tally tally =
                new Tally(link.code(), link.version(), visitors, Map.of(CHROME, visitors), Set.of(1L), List.of(tags));
        assertThat(count(tally)).isEqualTo(Verdict.COUNTED);
    }

    /** What a link or the service reads after {@link #visit}. */
    static Counts visited(long visitors) {
        return new Counts(visitors, 1, Map.of(CHROME, visitors));
    }

    Counts read(Scope scope) {
        return store.stats()
                .read(List.of(scope), EnumSet.allOf(Dimension.class), now)
                .get(0);
    }

    Counts read(StoredLink link) {
        return read(Scope.link(link.code()));
    }

    LinkTotals totals() {
        return store.stats().totals(now);
    }

    List<CountedLink> top() {
        return store.stats().mostViewed(1000, now);
    }

    List<StoredLink> listed(int pageSize) {
        return walk((@Nullable Position after) -> {
                    Page<CountedLink, Position> page = store.urls().page(after, pageSize, now);
                    assertThat(page.items()).hasSizeLessThanOrEqualTo(pageSize);
                    return page;
                })
                .stream()
                .map(CountedLink::link)
                .toList();
    }

    Set<Tombstone> tombstones() {
        return Set.copyOf(walk((@Nullable String cursor) -> store.urls().tombstones(cursor, 50, now)));
    }

    void sweep() {
        for (int rounds = 0; store.urls().sweep(100, now); rounds++) {
            assertThat(rounds).as("rounds of sweeping").isLessThan(1000);
        }
    }

    /** For a race, in which a sweep may find that more is waiting for as long as another thread is at work. */
    void sweepInSmallSteps(Store through) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
        while (through.urls().sweep(2, now)) {
            assertThat(Instant.now()).as("the end of sweeping").isBefore(deadline);
        }
    }

    static <T, C> List<T> walk(Function<@Nullable C, Page<T, C>> pages) {
        List<T> all = new ArrayList<>();
        C next = null;
        int read = 0;
        do {
            assertThat(read++).as("pages read").isLessThan(10_000);
            Page<T, C> page = pages.apply(next);
            all.addAll(page.items());
            next = page.next();
        } while (next != null);
        return all;
    }
}
