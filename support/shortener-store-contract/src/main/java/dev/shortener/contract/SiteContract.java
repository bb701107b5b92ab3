package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Counts;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.StoredKey;
import dev.shortener.store.StoredLink;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

abstract class SiteContract extends PortCalls {
    @Test
    void dataOutlivesTheStoreThatWroteIt() {
        StoredLink link = stored(draft("a"));
        visit(link, 3);
        store.ids().lease(10);

        reopen();

        assertThat(find("a")).isEqualTo(found(link, 3));
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(3));
        assertThat(store.ids().lease(0)).isEqualTo(10);
    }

    @Test
    void twoSitesNeverSeeEachOther() throws Exception {
        visit(stored(draft("a")), 3, "x");
        store.urls().bury(List.of(deleteTombstone("b", minute(10))), now);
        store.ids().lease(10);
        store.keys().insert(new StoredKey("k1", Map.of("role", "user")));
        store.meta().put("secret", "s");

        moveToNewSite();

        assertThat(find("a")).isEqualTo(Lookup.NOTHING);
        assertThat(listed(10)).isEmpty();
        assertThat(tombstones()).isEmpty();
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
        assertThat(store.stats().tags(null, 10)).isEmpty();
        assertThat(store.ids().lease(0)).isZero();
        assertThat(store.keys().all()).isEmpty();
        assertThat(store.meta().get("secret")).isEmpty();
    }

    @Test
    void codesSpreadOverThePartitionsAlikeOnEveryInstanceAndInAnyCase() {
        Store other = open();
        Set<Integer> used = new HashSet<>();

        for (int i = 0; i < 200 * store.partitions(); i++) {
            int partition = store.partitionOf(new Code("Code" + i));
            assertThat(other.partitionOf(new Code("cODE" + i))).isEqualTo(partition);
            used.add(partition);
        }

        assertThat(used)
                .isEqualTo(Set.copyOf(
                        IntStream.range(0, other.partitions()).boxed().toList()));
    }

    @Test
    void healthCheckLeavesNothingToSee() {
        store.checkHealth();

        assertThat(totals()).isEqualTo(new LinkTotals(0, 0));
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
        assertThat(store.ids().lease(0)).isZero();
    }
}
