package dev.shortener.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

abstract class DetailContract extends JournalCalls {
    private static final Scope TAG = Scope.tag("a:{b}");
    private static final LocalDate LONG_AGO = DAY.minusYears(5);

    @Test
    void foldsAppendToTheLogAndARewriteReplacesOnlyTheLogThatItExpects() {
        StoredLink link = stored(draft(0));
        fold(addition(link, "a"), addition(TAG, null, "a"), addition(Scope.SERVICE, null, "a"));
        fold(addition(link, "\0\377"), addition(TAG, null, "\0\377"), addition(Scope.SERVICE, null, "\0\377"));

        for (Scope scope : List.of(Scope.link(link.code()), TAG, Scope.SERVICE)) {
            assertThat(rewrite(LONG_AGO, toDays(scope, "a", 9), toDays(scope, "a\0\377", 0)))
                    .containsExactly(false, true);
            assertThat(text(find(scope).log())).isEqualTo("log");
            assertThat(find(scope).days()).containsOnlyKeys(DAY);
        }
        assertThat(details().sizes(partition())).containsOnly(entry(DAY, 30L));
        assertThat(read(link)).isEqualTo(visited(2));
        assertThat(read(Scope.SERVICE)).isEqualTo(visited(2));
    }

    @Test
    void readGivesTheStretchsDaysInOrderUntilItHasItsBytes() {
        fold(addition(Scope.SERVICE, null, "a"));
        rewrite(LONG_AGO, toDays(Scope.SERVICE, "a", -1000, -1, 0, 1, 2));
        Stretch stretch = new Stretch(Scope.SERVICE, DAY.minusDays(1000), DAY.plusDays(1));

        List<Found> few = details().read(partition(), List.of(stretch, stretch), 15, now);
        List<Found> all = details()
                .read(partition(), List.of(stretch, new Stretch(Scope.SERVICE, DAY, DAY.minusDays(1))), 1000, now);

        assertThat(few).extracting(Found::hasMore).containsExactly(true);
        assertThat(few.get(0).days().keySet()).containsExactly(DAY.minusDays(1000), DAY.minusDays(1));
        assertThat(all).extracting(Found::hasMore).containsExactly(false, false);
        assertThat(all).extracting(found -> found.days().size()).containsExactly(4, 0);
        assertThat(all).extracting(found -> text(found.log())).containsOnly("log");
    }

    @Test
    void scopeIsDueUntilARewriteHasDroppedItsOldDays() {
        fold(addition(TAG, null, "a"));
        assertThat(due(DAY)).isEmpty();
        assertThat(due(DAY.plusDays(1))).containsExactly(TAG);
        rewrite(LONG_AGO, toDays(TAG, "a", 0, 2));
        assertThat(due(DAY.plusDays(1))).containsExactly(TAG);

        rewrite(DAY.plusDays(1), toDays(TAG, "log"));
        assertThat(due(DAY.plusDays(2))).isEmpty();
        assertThat(find(TAG).days()).containsOnlyKeys(DAY.plusDays(2));
        assertThat(details().sizes(partition())).containsOnlyKeys(DAY.plusDays(2));

        rewrite(DAY.plusDays(3), toDays(TAG, "log"));
        assertThat(due(DAY.plusDays(3))).isEmpty();
        assertHasNothing(TAG);
    }

    @Test
    void detailGoesWithItsLinkOrTagAndNoRewriteBringsItBack() {
        StoredLink deleted = stored(draft(0));
        StoredLink expired = stored(draft(1).expire(minute(5)));
        List<Scope> scopes = List.of(Scope.link(deleted.code()), Scope.link(expired.code()), TAG);
        fold(addition(deleted, "a"), addition(expired, "a"), addition(TAG, null, "a"));
        scopes.forEach(scope -> rewrite(LONG_AGO, toDays(scope, "a", 0)));

        delete(deleted, null);
        assumeMethod("StatsRepository.removeTag", () -> store.stats().removeTag(TAG.name()));
        now = minute(5);

        scopes.forEach(this::assertHasNothing);
        scopes.forEach(
                scope -> assertThat(rewrite(LONG_AGO, toDays(scope, "", 0))).containsExactly(true));
        sweep();
        assertThat(due(DAY.plusDays(1))).isEmpty();
        stored(Stream.of(draft(0).tags(TAG.name()), draft(1)));
        scopes.forEach(this::assertHasNothing);
    }

    @Test
    void detailStaysThroughAnEditAndAnExpiryThatKeepsTheStatistics() {
        StoredLink link = stored(draft(0).expire(minute(5)));
        Scope scope = Scope.link(link.code());
        fold(addition(link, "a"));
        rewrite(LONG_AGO, toDays(scope, "a", 0));

        edited(link, draft(0).expire(minute(5)).kept());
        now = minute(10);
        sweep();

        assertThat(text(find(scope).log())).isEqualTo("log");
        assertThat(find(scope).days()).containsOnlyKeys(DAY);
    }

    /** Leaves a log that has no day, and ten bytes on each day that is so many after {@link #DAY}. */
    private static Rewrite toDays(Scope scope, String expected, int... offsets) {
        List<LocalDate> days = IntStream.of(offsets).mapToObj(DAY::plusDays).toList();
        return new Rewrite(
                scope,
                bytes(expected),
                bytes("log"),
                null,
                days.stream().collect(Collectors.toMap(day -> day, day -> bytes(day.toString()))),
                days.stream().collect(Collectors.toMap(day -> day, day -> 10L)));
    }

    private List<Boolean> rewrite(LocalDate keptFrom, Rewrite... rewrites) {
        return details().rewrite(partition(), List.of(rewrites), keptFrom, now);
    }

    private Found find(Scope scope) {
        return details()
                .read(partition(), List.of(new Stretch(scope, LONG_AGO, DAY.plusYears(5))), 1000, now)
                .get(0);
    }

    private List<Scope> due(LocalDate keptFrom) {
        return details().due(partition(), keptFrom, 10);
    }

    private void assertHasNothing(Scope scope) {
        assertThat(find(scope).log()).as("%s", scope).isEmpty();
        assertThat(find(scope).days()).as("%s", scope).isEmpty();
    }
}
