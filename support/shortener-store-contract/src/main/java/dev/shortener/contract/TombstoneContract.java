package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Inserted;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class TombstoneContract extends PortCalls {
    @Test
    void tombstoneShowsFromTheLinksExpiryUntilItsOwn() {
        Tombstone tombstone = expiryTombstone("Ab", minute(20));
        stored(draft("Ab").expire(minute(10)).leaving(tombstone));
        assertThat(find("Ab").tombstones()).isEmpty();
        assertThat(find("ab")).isEqualTo(Lookup.NOTHING);
        assertThat(tombstones()).isEmpty();

        now = minute(10);
        assertThat(List.of(find("Ab"), find("ab"))).containsOnly(buried(tombstone));
        assertThat(tombstones()).containsExactly(tombstone);

        now = minute(20).minusMillis(1);
        assertThat(insert(draft("Ab"))).isEqualTo(Inserted.BURIED);

        now = minute(20);
        assertThat(find("Ab")).isEqualTo(Lookup.NOTHING);
        assertThat(tombstones()).isEmpty();
        assertThat(insert(draft("Ab"))).isEqualTo(Inserted.STORED);
    }

    @Test
    void hiddenTombstoneStopsNothing() {
        stored(draft("Ab").expire(minute(10)).leaving(expiryTombstone("Ab", minute(20))));

        assertThat(insert(draft("ab"))).isEqualTo(Inserted.STORED);
    }

    @Test
    void tombstoneGuardsItsCodeInAnyCase() {
        store.urls().bury(List.of(deleteTombstone("Sale", minute(10))), now);

        assertThat(insert(draft("Sale"))).isEqualTo(Inserted.BURIED);
        assertThat(insert(draft("sale"))).isEqualTo(Inserted.BURIED);
        assertThat(insert(draft("SALE").custom().with(Option.BESIDE_TWINS))).isEqualTo(Inserted.BURIED);
        assertThat(totals()).isEqualTo(new LinkTotals(0, 0));
    }

    @Test
    void insertionOverTombstonesClearsOnlyItsOwn() {
        Tombstone other = deleteTombstone("sale", minute(10));
        Tombstone own = deleteTombstone("Sale", minute(20));
        store.urls().bury(List.of(own, other), now);
        assertThat(find("SALE").tombstones()).containsExactlyInAnyOrder(own, other);

        StoredLink link = stored(draft("Sale").custom().expire(minute(5)).with(Option.OVER_TOMBSTONES));

        assertThat(find("Sale")).isEqualTo(found(link, 0));
        assertThat(find("SALE")).isEqualTo(new Lookup(null, List.of(link.code()), List.of(other)));
        assertThat(insert(draft("SALE").custom())).isEqualTo(Inserted.TAKEN);
        now = minute(5);
        assertThat(find("Sale")).isEqualTo(buried(other));
    }

    @Test
    void longerLivedTombstoneOutlastsOneInAnotherCase() {
        Tombstone lasting = deleteTombstone("Sale", minute(20));
        store.urls().bury(List.of(lasting, deleteTombstone("sale", minute(10))), now);

        now = minute(10);
        sweep();

        assertThat(find("sale")).isEqualTo(buried(lasting));
    }

    @Test
    void buryingLeavesLinksAndEarlierTombstonesAlone() {
        Tombstone first = deleteTombstone("buried", minute(30));
        store.urls().bury(List.of(first, deleteTombstone("lapsed", minute(5))), now);
        stored(Stream.of(draft("live").expire(minute(15)), draft("removed").expire(minute(5))));
        now = minute(10);
        Tombstone overLapsed = expiryTombstone("lapsed", minute(30));
        Tombstone overRemoved = expiryTombstone("removed", minute(30));
        Tombstone besideLive = expiryTombstone("LIVE", minute(30));

        store.urls()
                .bury(
                        List.of(
                                expiryTombstone("buried", minute(40)),
                                expiryTombstone("live", minute(40)),
                                overLapsed,
                                overRemoved,
                                besideLive),
                        now);

        now = minute(20);
        sweep();
        assertThat(tombstones()).containsExactlyInAnyOrder(first, overLapsed, overRemoved, besideLive);
    }

    @Test
    void everyTombstoneIsListedAsGiven() {
        List<Tombstone> all = Stream.concat(
                        AWKWARD.stream(), IntStream.range(0, 300).mapToObj(i -> "c" + i))
                .map(code -> new Tombstone(
                        new Code(code), null, null, null, minute(10).plusMillis(code.length())))
                .toList();

        store.urls().bury(all, now);

        assertThat(tombstones()).isEqualTo(Set.copyOf(all));
    }
}
