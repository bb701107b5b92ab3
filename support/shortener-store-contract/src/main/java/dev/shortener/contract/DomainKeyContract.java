package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Inserted;
import dev.shortener.store.UrlRepository.Written;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The same code on two domains is two links. */
abstract class DomainKeyContract extends PortCalls {
    private static final String BRAND = "brand.example";
    private static final String IPV6 = "[0:0:0:0:0:0:0:1]:8080";

    @BeforeEach
    final void needsRecords() {
        assumePort(store.records(), "records");
    }

    @Test
    void eachDomainHasItsOwnLinkAndStatistics() {
        List<StoredLink> links = stored(Stream.concat(
                        AWKWARD.stream().flatMap(DomainKeyContract::onEachDomain),
                        Stream.of(new Code(BRAND + "/7"), new Code("x".repeat(Code.MAX_LENGTH), BRAND)))
                .map(code -> draft(code).custom()));
        for (int i = 0; i < links.size(); i++) {
            visit(links.get(i), i + 1);
        }

        for (int i = 0; i < links.size(); i++) {
            assertThat(find(links.get(i).code())).isEqualTo(found(links.get(i), i + 1));
            assertThat(read(links.get(i))).isEqualTo(visited(i + 1));
        }
        assertThat(find(new Code("7", "other.example"))).isEqualTo(Lookup.NOTHING);
    }

    @Test
    void editAndDeleteLeaveTheOtherDomainsAlone() {
        List<StoredLink> links = stored(onEachDomain("sale").map(this::draft));
        links.forEach(link -> visit(link, 2));
        Tombstone tombstone = tombstone(links.get(2).code(), minute(10));

        StoredLink changed = edited(links.get(1), draft(links.get(1).code()).target("https://example.com/new"));
        assertThat(delete(links.get(2), tombstone)).isEqualTo(Written.DONE);

        assertThat(delete(links.get(2), tombstone)).as("a repeat").isEqualTo(Written.DONE);
        assertThat(onEachDomain("sale").map(this::find))
                .containsExactly(found(links.get(0), 2), found(changed, 2), buried(tombstone));
        assertThat(read(links.get(2))).isEqualTo(Counts.NONE);
        assertThat(top()).extracting(CountedLink::link).containsExactlyInAnyOrder(links.get(0), changed);
    }

    @Test
    void letterCaseClashesOnlyWithinADomain() {
        StoredLink link = stored(draft(new Code("Sale", BRAND)).custom());

        assertThat(find(new Code("SALE", BRAND))).isEqualTo(new Lookup(null, List.of(link.code()), List.of()));
        assertThat(find("SALE")).isEqualTo(Lookup.NOTHING);
        assertThat(onEachDomain("sale").map(code -> insert(draft(code).custom())))
                .containsExactly(Inserted.STORED, Inserted.TAKEN, Inserted.STORED);
    }

    @Test
    void tombstoneGuardsItsOwnDomainAndIsListedWithIt() {
        List<Tombstone> all =
                List.of(tombstone(new Code("Sale", BRAND), minute(10)), tombstone(new Code("Sale", IPV6), minute(10)));

        store.urls().bury(all, now);

        assertThat(tombstones()).containsExactlyInAnyOrderElementsOf(all);
        assertThat(onEachDomain("sale").map(code -> insert(draft(code))))
                .containsExactly(Inserted.STORED, Inserted.BURIED, Inserted.BURIED);
    }

    @Test
    void tombstonesOfAwkwardCodesAreListedAsTheyWereWritten() {
        List<Tombstone> all = AWKWARD.stream()
                .flatMap(DomainKeyContract::onEachDomain)
                .map(code -> tombstone(code, minute(10)))
                .toList();

        store.urls().bury(all, now);

        assertThat(tombstones()).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void pagesAndRankingOrderEqualsByKey() {
        List<StoredLink> links = stored(
                Stream.of("a", "z").flatMap(DomainKeyContract::onEachDomain).map(this::draft));
        links.forEach(link -> visit(link, 1));
        List<StoredLink> expected = links.stream()
                .sorted(Comparator.comparing(Position::of).reversed())
                .toList();

        assertThat(listed(1)).isEqualTo(expected);
        assertThat(top()).extracting(CountedLink::link).isEqualTo(expected);
    }

    @Test
    void sweepReclaimsOnlyTheLinkThatExpired() {
        Code code = new Code("sale", IPV6);
        Tombstone tombstone = tombstone(code, minute(10_000));
        StoredLink lasting = stored(draft("sale").custom());
        StoredLink expiring = stored(draft(code).custom().expire(minute(5)).leaving(tombstone));
        visit(lasting, 1);
        visit(expiring, 1);

        now = minute(5000);
        sweep();

        assertThat(find(code)).isEqualTo(buried(tombstone));
        assertThat(top()).containsExactly(new CountedLink(lasting, 1));
        assertThat(listed(10)).containsExactly(lasting);
        assertThat(totals()).isEqualTo(new LinkTotals(2, 1));
    }

    private static Stream<Code> onEachDomain(String value) {
        return Stream.of(new Code(value), new Code(value, BRAND), new Code(value, IPV6));
    }

    private static Tombstone tombstone(Code code, Instant until) {
        return new Tombstone(code, null, Draft.randomId(), Draft.randomId(), until);
    }
}
