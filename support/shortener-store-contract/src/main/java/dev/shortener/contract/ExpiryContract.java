package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Lookup;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository.Inserted;
import dev.shortener.store.UrlRepository.Written;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class ExpiryContract extends PortCalls {
    @Test
    void linkIsAbsentEverywhereFromTheMillisecondOfItsExpiry() {
        StoredLink link = stored(draft("a").expire(minute(10)));
        now = minute(10).minusMillis(1);
        assertThat(find("a")).isEqualTo(found(link, 0));
        assertThat(totals()).isEqualTo(new LinkTotals(1, 1));
        now = minute(5);
        visit(link, 3);

        now = minute(10);

        Runnable absent = () -> {
            assertThat(find("a")).isEqualTo(Lookup.NOTHING);
            assertThat(count(tally(link, 1, Map.of()))).isEqualTo(Verdict.GONE);
            assertThat(read(link)).isEqualTo(Counts.NONE);
            assertThat(listed(10)).isEmpty();
            assertThat(top()).isEmpty();
            assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
            assertThat(read(Scope.SERVICE)).isEqualTo(visited(3));
        };
        absent.run();
        sweep();
        absent.run();
    }

    @Test
    void newLinkInheritsNothingFromAnUnsweptOne() {
        visit(stored(draft("a").owned().expire(minute(10)).attributes(Map.of("title", "Old"))), 3);
        now = minute(10);

        StoredLink link = stored(new Draft(new Code("a"), now));

        assertThat(read(link)).isEqualTo(Counts.NONE);
        assertThat(top()).isEmpty();
        assertThat(listed(10)).containsExactly(link);
        assertThat(totals()).isEqualTo(new LinkTotals(2, 1));
        sweep();
        assertThat(find("a")).isEqualTo(found(link, 0));
        assertThat(totals()).isEqualTo(new LinkTotals(2, 1));
    }

    @Test
    void keptLinkOutlivesItsExpiryButIsNeitherActiveNorRanked() {
        StoredLink link = stored(draft("a").expire(minute(10)).kept());
        visit(link, 3);
        now = minute(10);

        for (long visitors = 4; visitors <= 5; visitors++) {
            visit(link, 1);
            assertThat(find("a")).isEqualTo(found(link, visitors));
            assertThat(read(link)).isEqualTo(visited(visitors));
            assertThat(listed(10)).containsExactly(link);
            assertThat(insert(draft("a"))).isEqualTo(Inserted.TAKEN);
            assertThat(top()).isEmpty();
            assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
            sweep();
        }
    }

    @Test
    void sweptKeptLinkCanBeRevivedEditedOrDeleted() {
        List<StoredLink> links = stored(Stream.of("a", "b", "c")
                .map(code -> draft(code).expire(minute(10)).kept()));
        links.forEach(link -> visit(link, 3));
        now = minute(10);
        sweep();

        StoredLink revived = edited(links.get(0), draft("a").expire(minute(20)).kept());
        edited(links.get(1), draft("b").expire(minute(10)).kept().target("https://example.org/"));
        assertThat(delete(links.get(2), null)).isEqualTo(Written.DONE);

        assertThat(top()).containsExactly(new CountedLink(revived, 3));
        assertThat(totals()).isEqualTo(new LinkTotals(3, 1));
        now = minute(20);
        assertThat(totals()).isEqualTo(new LinkTotals(3, 0));
    }

    @Test
    void linkThatArrivesExpiredAndKeptIsNeverActive() {
        StoredLink link = stored(draft("a").expire(minute(-10)).kept().counts(3, Map.of(CHROME, 3L)));

        assertThat(find("a")).isEqualTo(found(link, 3));
        assertThat(top()).isEmpty();
        assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
    }

    @Test
    void expiredLinkThatIsNoLongerKeptIsRemoved() {
        StoredLink link = stored(draft("a").expire(minute(10)).kept());
        now = minute(15);
        sweep();

        edited(link, draft("a").expire(minute(10)));

        assertThat(find("a")).isEqualTo(Lookup.NOTHING);
        sweep();
        assertThat(totals()).isEqualTo(new LinkTotals(1, 0));
    }
}
