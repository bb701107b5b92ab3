package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.Page;
import dev.shortener.store.SearchRepository.Rank;
import dev.shortener.store.StoredLink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class RankWalkContract extends PortCalls {
    @BeforeEach
    final void needsSearch() {
        assumePort(store.search(), "search");
    }

    @Test
    void tiesComeInByteOrderBothWays() {
        List<Rank> ranks = new ArrayList<>();
        for (StoredLink link : stored(AWKWARD.stream().map(this::draft))) {
            long visitors = ranks.size() < 2 ? OVER_32_BITS : ranks.size() < 6 ? 10 : 9;
            visit(link, visitors);
            ranks.add(new Rank(link.code(), visitors));
        }
        stored(draft("unvisited"));

        assertThat(all(false)).isEqualTo(ranks.stream().sorted(Rank.ORDER).toList());
        assertThat(all(true))
                .isEqualTo(ranks.stream().sorted(Rank.ORDER.reversed()).toList());
    }

    @Test
    void rankingGoesOnFromAPlaceThatNoLinkHas() {
        stored(Stream.of("a", "c").map(this::draft)).forEach(link -> visit(link, 5));
        Rank a = new Rank(new Code("a"), 5);
        Rank c = new Rank(new Code("c"), 5);

        assertThat(after(new Rank(new Code("b"), 5), false)).containsExactly(a);
        assertThat(after(new Rank(new Code("b"), 5), true)).containsExactly(c);
        assertThat(after(new Rank(new Code("a"), 6), false)).containsExactly(c, a);
        assertThat(after(new Rank(new Code("a"), 6), true)).isEmpty();
    }

    @Test
    void deletedLinkLeavesAndRenewedLinkReturns() {
        StoredLink deleted = stored(draft("deleted"));
        StoredLink renewed = stored(draft("renewed").expire(minute(10)).kept());
        visit(deleted, 2);
        visit(renewed, 1);
        delete(deleted, null);
        now = minute(10);
        sweep();

        edited(renewed, draft("renewed"));

        assertThat(all(false)).containsExactly(new Rank(renewed.code(), 1));
    }

    private List<Rank> all(boolean fewestFirst) {
        return walk((@Nullable Rank last) -> {
            List<Rank> ranks = after(last, fewestFirst);
            return new Page<>(ranks, ranks.size() < 3 ? null : ranks.get(2));
        });
    }

    private List<Rank> after(@Nullable Rank rank, boolean fewestFirst) {
        return store.search().orElseThrow().ranking(rank, fewestFirst, 3);
    }
}
