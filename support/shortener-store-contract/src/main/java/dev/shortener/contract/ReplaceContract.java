package dev.shortener.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository.Written;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

abstract class ReplaceContract extends PortCalls {
    @Test
    void replacementLeavesNothingOfTheOldLinkButItsStatistics() {
        StoredLink old = stored(draft("a")
                .owned()
                .expire(minute(10))
                .kept()
                .maxVisits(9)
                .attributes(Map.of("title", "T", "tags", "x")));
        visit(old, 3);

        StoredLink link = edited(old, draft("a").target("https://example.org/").attributes(Map.of("tags", "y")));

        assertThat(find("a")).isEqualTo(found(link, 3));
        assertThat(read(link)).isEqualTo(visited(3));
        assertThat(listed(10)).containsExactly(link);
        assertThat(top()).containsExactly(new CountedLink(link, 3));
        assertThat(totals()).isEqualTo(new LinkTotals(1, 1));
    }

    @Test
    void repeatIsDoneAndAStaleVersionIsChanged() {
        StoredLink old = stored(draft("a"));
        StoredLink link = edited(old, draft("a").target("https://example.org/"));

        assertThat(replace(old, link, null)).isEqualTo(Written.DONE);
        assertThat(replace(old, draft("a").link(), null)).isEqualTo(Written.CHANGED);
        assertThat(find("a")).isEqualTo(found(link, 0));
    }

    @Test
    void missingOrRemovedLinkIsGoneAndStaysSo() {
        StoredLink removed = stored(draft("a").expire(minute(10)));
        now = minute(10);

        assertThat(replace(removed, draft("a").link(), null)).isEqualTo(Written.GONE);
        assertThat(replace(removed, draft("b").link(), expiryTombstone("b", minute(20))))
                .isEqualTo(Written.GONE);
        assertThat(List.of(find("a"), find("b"))).containsOnly(Lookup.NOTHING);
    }

    @Test
    void statisticsFollowALongerLife() {
        StoredLink old = stored(draft("a").expire(minute(10)));
        visit(old, 3);
        StoredLink link = edited(old, draft("a").expire(minute(30)));

        now = minute(20);
        sweep();

        assertThat(read(link)).isEqualTo(visited(3));
        assertThat(top()).containsExactly(new CountedLink(link, 3));
        assertThat(totals().active()).isOne();
    }

    @Test
    void statisticsFollowAShorterLife() {
        StoredLink old = stored(draft("a"));
        visit(old, 3);
        StoredLink link = edited(old, draft("a").expire(minute(10)));

        now = minute(10);

        assertThat(find("a")).isEqualTo(Lookup.NOTHING);
        assertThat(read(link)).isEqualTo(Counts.NONE);
        assertThat(totals().active()).isZero();
    }

    @Test
    void tombstoneIsReplacedWithTheLink() {
        StoredLink a = stored(draft("a").expire(minute(10)).leaving(expiryTombstone("a", minute(20))));
        StoredLink b = stored(draft("b").expire(minute(10)).leaving(expiryTombstone("b", minute(20))));
        Tombstone later = expiryTombstone("a", minute(40));

        replace(a, draft("a").expire(minute(15)).link(), later);
        replace(b, draft("b").expire(minute(15)).link(), null);

        now = minute(15);
        assertThat(tombstones()).containsExactly(later);
        now = minute(30);
        sweep();
        assertThat(find("a")).isEqualTo(buried(later));
    }

    @Test
    void racingEditsLoseNoUpdate() {
        List<Store> instances = instances();
        stored(draft("a").maxVisits(1));

        race(6, thread -> {
            for (int done = 0; done < 10; ) {
                StoredLink seen = requireNonNull(find("a").link()).link();
                StoredLink next = draft("a").maxVisits(seen.maxVisits() + 1).link();
                if (instances.get(thread % 2).urls().replace(next, seen.version(), null, now) == Written.DONE) {
                    done++;
                }
            }
            return thread;
        });

        assertThat(requireNonNull(find("a").link()).link().maxVisits()).isEqualTo(61);
    }
}
