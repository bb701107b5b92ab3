package dev.shortener.it.fault;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what the store holds of one load with what its clients were told. */
final class Audit {
    private static final Set<Dimension> PER_VISIT = Set.of(Dimension.BROWSER, Dimension.DEVICE, Dimension.DAY);

    private final Ledger told;
    private final Map<String, CountedLink> stored;

    private Audit(Ledger told, Map<String, CountedLink> stored) {
        this.told = told;
        this.stored = stored;
    }

    /** For a service that lives: no client may have lost its connection. */
    static Audit of(Load load) {
        load.stop();
        assertThat(load.told.cutOff).as("clients that were cut off").hasValue(0);
        // These queue behind any batch that is still being repeated.
        load.visited.forEach(code -> assertThat(load.visit(code).status()).isEqualTo(302));
        return ofEnded(load);
    }

    /** Checks what holds through every fault: no wrong answer, no second link for a create, nothing half-written. */
    static Audit ofEnded(Load load) {
        load.stop();
        assertThat(load.told.wrong).as("wrong answers").isEmpty();
        try (Store store = load.instance.openStore()) {
            fold(store);
            List<CountedLink> all = all((Position after) -> store.urls().page(after, 1000, Instant.now()));
            assertWhole(store, all);
            List<CountedLink> own = all.stream()
                    .filter(each -> targetOf(each).startsWith(load.site))
                    .toList();
            assertThat(own).map(Audit::targetOf).as("stored targets").doesNotHaveDuplicates();
            return new Audit(
                    load.told,
                    own.stream().collect(toMap(each -> each.link().code().value(), each -> each)));
        }
    }

    Audit everyAcknowledgedLinkExists() {
        assertThat(lostLinks()).as("acknowledged links that the store lacks").isEmpty();
        return this;
    }

    Audit noOtherLinkExists() {
        assertThat(told.links.keySet()).as("acknowledged links").containsAll(stored.keySet());
        return this;
    }

    Audit countedEqualsRedirected() {
        stored.forEach((code, link) ->
                assertThat(link.visitors()).as("visitors of %s", code).isEqualTo(redirected(code)));
        return this;
    }

    Audit everyRedirectIsCounted() {
        stored.forEach((code, link) ->
                assertThat(link.visitors()).as("visitors of %s", code).isGreaterThanOrEqualTo(redirected(code)));
        return this;
    }

    /** A visit that failed may have been counted, but none twice. */
    Audit nothingCountsTwice() {
        stored.forEach((code, link) -> assertThat(link.visitors())
                .as("visitors of %s", code)
                .isLessThanOrEqualTo(redirected(code) + told.failedVisits.getOrDefault(code, 0L)));
        return this;
    }

    /** The codes that are missing, or lead somewhere else than their maker was told. */
    List<String> lostLinks() {
        return told.links.keySet().stream()
                .filter(code ->
                        !stored.containsKey(code) || !targetOf(stored.get(code)).equals(told.links.get(code)))
                .toList();
    }

    /** Any instance does that before it reads. */
    private static void fold(Store store) {
        try (Shortener reader =
                Shortener.builder().baseUrl("https://sho.example").store(store).build()) {
            reader.statistics().summary();
        }
    }

    private long redirected(String code) {
        return told.redirected.getOrDefault(code, 0L);
    }

    /** Indexes, totals and breakdowns agree with the links. No test deletes a link that had visits. */
    private static void assertWhole(Store store, List<CountedLink> links) {
        Instant now = Instant.now();
        long deleted = Set.copyOf(all((String cursor) -> store.urls().tombstones(cursor, 1000, now)))
                .size();
        assertThat(store.stats().totals(now)).isEqualTo(new LinkTotals(links.size() + deleted, links.size()));

        List<Scope> scopes = Stream.concat(
                        Stream.of(Scope.SERVICE),
                        links.stream()
                                .filter(each -> each.visitors() > 0)
                                .map(each -> Scope.link(each.link().code())))
                .toList();
        List<Counts> counts = store.stats().read(scopes, PER_VISIT, now);
        assertThat(counts.get(0).visitors())
                .as("all visitors")
                .isEqualTo(links.stream().mapToLong(CountedLink::visitors).sum());
        for (Counts each : counts) {
            long inRows =
                    each.rows().values().stream().mapToLong(Long::longValue).sum();
            assertThat(inRows).as("the rows of %s", each).isEqualTo(each.visitors() * PER_VISIT.size());
        }
    }

    private static <T, C> List<T> all(Function<@Nullable C, Page<T, C>> pages) {
        List<T> all = new ArrayList<>();
        C next = null;
        do {
            Page<T, C> page = pages.apply(next);
            all.addAll(page.items());
            next = page.next();
        } while (next != null);
        return all;
    }

    private static String targetOf(CountedLink link) {
        return link.link().target().value();
    }
}
