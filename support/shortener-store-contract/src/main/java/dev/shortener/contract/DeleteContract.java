package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.Counts;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Written;
import java.util.List;
import org.junit.jupiter.api.Test;

abstract class DeleteContract extends PortCalls {
    @Test
    void deletedLinkLeavesEveryIndexAndTheTotalsKeepItsVisits() {
        StoredLink link = stored(draft("Sale").custom().expire(minute(10)));
        visit(link, 3, "x");

        assertThat(delete(link, null)).isEqualTo(Written.DONE);

        assertThat(List.of(find("Sale"), find("sale"))).containsOnly(Lookup.NOTHING);
        assertThat(read(link)).isEqualTo(Counts.NONE);
        assertThat(listed(10)).isEmpty();
        assertThat(top()).isEmpty();
        assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(3));
        assertThat(read(Scope.tag("x")).visitors()).isEqualTo(3);
        now = minute(10);
        assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
    }

    @Test
    void codeStartsFromZeroAfterADelete() {
        StoredLink old = stored(draft("a").expire(minute(10)));
        visit(old, 3);
        delete(old, null);

        StoredLink link = stored(draft("a"));
        now = minute(10);
        sweep();

        assertThat(find("a")).isEqualTo(found(link, 0));
        assertThat(read(link)).isEqualTo(Counts.NONE);
    }

    @Test
    void staleVersionDeletesNothing() {
        StoredLink old = stored(draft("a"));
        StoredLink link = edited(old, draft("a"));

        assertThat(delete(old, deleteTombstone("a", minute(10)))).isEqualTo(Written.CHANGED);

        assertThat(find("a")).isEqualTo(found(link, 0));
    }

    @Test
    void onlyTheSameRequestFindsItsDeleteDone() {
        StoredLink link = stored(draft("a"));
        Tombstone tombstone = deleteTombstone("a", minute(10));
        assertThat(delete(link, tombstone)).isEqualTo(Written.DONE);

        assertThat(delete(link, tombstone)).isEqualTo(Written.DONE);
        assertThat(delete(link, deleteTombstone("a", minute(20)))).isEqualTo(Written.GONE);
        assertThat(delete(link, null)).isEqualTo(Written.GONE);
        assertThat(find("a")).isEqualTo(buried(tombstone));
        assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
    }

    @Test
    void removedLinkIsGoneAndKeepsItsOwnTombstone() {
        Tombstone tombstone = expiryTombstone("a", minute(20));
        StoredLink link = stored(draft("a").expire(minute(10)).leaving(tombstone));
        now = minute(10);

        assertThat(delete(link, deleteTombstone("a", minute(30)))).isEqualTo(Written.GONE);
        assertThat(delete(link, tombstone)).isEqualTo(Written.GONE);
        assertThat(delete(link, null)).isEqualTo(Written.GONE);
        assertThat(find("a")).isEqualTo(buried(tombstone));
    }

    @Test
    void deleteReplacesTheTombstoneOfExpiry() {
        Tombstone tombstone = deleteTombstone("a", minute(5));
        delete(stored(draft("a").expire(minute(10)).leaving(expiryTombstone("a", minute(20)))), tombstone);
        delete(stored(draft("b").expire(minute(10)).leaving(expiryTombstone("b", minute(20)))), null);

        assertThat(tombstones()).containsExactly(tombstone);
        now = minute(15);
        assertThat(List.of(find("a"), find("b"))).containsOnly(Lookup.NOTHING);
    }

    @Test
    void oneOfManyRacersDeletes() {
        List<Store> instances = instances();
        StoredLink link = stored(draft("a"));

        List<Written> results = race(
                8,
                thread -> instances
                        .get(thread % 2)
                        .urls()
                        .delete(link.code(), link.version(), deleteTombstone("a", minute(10)), now));

        assertThat(results).containsOnlyOnce(Written.DONE).containsOnly(Written.DONE, Written.GONE);
        assertThat(totals().active()).isZero();
    }
}
