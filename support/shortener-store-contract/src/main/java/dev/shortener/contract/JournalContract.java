package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository.Verdict;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tally;
import dev.shortener.store.VisitJournal;
import dev.shortener.store.VisitJournal.Appended;
import dev.shortener.store.VisitJournal.Mark;
import dev.shortener.store.VisitJournal.Part;
import dev.shortener.store.VisitJournal.State;
import dev.shortener.store.VisitJournal.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

abstract class JournalContract extends JournalCalls {

    @Test
    void onlyConfirmedEntriesAreAppendedAndNothingIsCountedYet() {
        StoredLink link = stored(draft(0));

        Appended appended = append(
                visits(link, 1, "a\0\377"),
                visits(draft(0).link(), 1, "changed"),
                visits(draft(1).link(), 1, "gone"),
                visits(link, 0, ""),
                new VisitJournal.Entry(draft(1).link().code(), null, 1, bytes("held")));

        assertThat(appended.verdicts())
                .containsExactly(Verdict.COUNTED, Verdict.CHANGED, Verdict.GONE, Verdict.COUNTED, Verdict.COUNTED);
        assertThat(appended.openBytes()).isEqualTo(7);
        assertThat(read(Part.OPEN)).isEqualTo("a\0\377held");
        assertThat(read(link)).isEqualTo(Counts.NONE);
        assertThat(read(Scope.SERVICE)).isEqualTo(Counts.NONE);
    }

    @Test
    void limitedLinkIsRaisedAtOnceButNotByAnEntryWithoutAVersion() {
        StoredLink link = stored(draft(0).maxVisits(3));

        Appended appended = append(
                new VisitJournal.Entry(link.code(), null, 5, bytes("a")),
                visits(link, 2, "b"),
                visits(link, 2, "c"),
                visits(link, 1, "d"),
                visits(link, 0, "e"));

        assertThat(appended.verdicts())
                .containsExactly(Verdict.COUNTED, Verdict.COUNTED, Verdict.USED_UP, Verdict.COUNTED, Verdict.USED_UP);
        assertThat(read(Part.OPEN)).isEqualTo("abd");
        assertThat(read(link).visitors()).isEqualTo(3);
    }

    @Test
    void repeatIsRecognisedWhicheverPortTookTheBatch() {
        StoredLink link = stored(draft(0));
        List<VisitJournal.Entry> entries = List.of(visits(link, 1, "a"));
        List<Tally> tallies = List.of(tally(link, 1, Map.of()));

        store.stats().count(batch("writer", 1, tallies), now);
        assertThat(journal().append(partition(), "writer", 1, entries, now))
                .isEqualTo(new Appended(List.of(Verdict.COUNTED), 0));
        journal().append(partition(), "writer", 2, entries, now);
        assertThat(journal().append(partition(), "writer", 2, entries, now))
                .isEqualTo(new Appended(List.of(Verdict.COUNTED), 1));
        store.stats().count(batch("writer", 2, tallies), now);

        assertThatThrownBy(() -> journal().append(partition(), "writer", 1, entries, now))
                .isInstanceOf(IllegalStateException.class);
        assertThat(read(link).visitors()).isEqualTo(1);
        assertThat(read(Part.OPEN)).isEqualTo("a");
    }

    @Test
    void sealedPartStaysAsItIsUntilItsFoldEnds() {
        StoredLink link = stored(draft(0));
        String large = "0123456".repeat(100_000);
        assertThat(journal().seal(partition(), "early")).isEmpty();
        append(visits(link, 1, large));
        Mark first = new Mark("first", 0);

        assertThat(journal().seal(partition(), "first")).contains(first);
        append(visits(link, 1, "later"));
        assertThat(journal().seal(partition(), "second")).contains(first);

        assertThat(journal().state(partition())).isEqualTo(new State(5, first));
        assertThat(read(Part.SEALED)).isEqualTo(large);
        journal().apply(partition(), new Step(first, null, List.of(), Map.of()), now);
        assertThat(journal().state(partition())).isEqualTo(new State(5, null));
        assertThat(read(Part.SEALED)).isEmpty();
        assertThat(read(Part.OPEN)).isEqualTo("later");
    }

    @Test
    void stepThatManyTakeAtOnceCountsOnce() {
        StoredLink link = stored(draft(0));
        Mark from = sealed();
        Mark to = new Mark(from.fold(), 7);
        Step step = new Step(
                from,
                to,
                List.of(
                        addition(link, "ab"),
                        addition(Scope.SERVICE, null, "c"),
                        addition(Scope.tag("tag"), null, "def")),
                Map.of(DAY, 6L));
        List<Store> instances = instances();

        var replies = race(
                6,
                thread -> instances
                        .get(thread % 2)
                        .reports()
                        .orElseThrow()
                        .journal()
                        .apply(partition(), step, now));

        assertThat(replies.stream().flatMap(Optional::stream)).containsExactly(List.of(2, 1, 3));
        assertThat(journal().state(partition()).mark()).isEqualTo(to);
        assertThat(top()).containsExactly(new CountedLink(link, 1));
        assertThat(read(link)).isEqualTo(visited(1));
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(1));
        assertThat(store.stats().tags(null, 10)).containsExactly(new TagCount("tag", 1));
        assertThat(details().sizes(partition())).containsOnly(entry(DAY, 6L));
    }

    @Test
    void additionIsDroppedUnlessItsVeryLinkExists() {
        StoredLink later = stored(draft(0));
        StoredLink expired = stored(draft(1).expire(minute(5)));
        StoredLink never = draft(2).link();
        now = minute(5);

        List<Integer> lengths = fold(
                addition(Scope.link(later.code()), later.created().minusNanos(1000), "a"),
                addition(expired, "b"),
                addition(never, "c"));

        assertThat(lengths).containsExactly(0, 0, 0);
        assertThat(List.of(read(later), read(expired), read(never), read(Scope.SERVICE)))
                .containsOnly(Counts.NONE);
        assertThat(top()).isEmpty();
    }

    private String read(Part part) {
        return text(journal().read(partition(), part));
    }
}
