package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Links;
import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.access.Caller;
import dev.shortener.access.CreatedKey;
import dev.shortener.access.Role;
import dev.shortener.code.Code;
import dev.shortener.contract.StoreContract;
import dev.shortener.contract.StoreSite;
import dev.shortener.it.backend.TestClock;
import dev.shortener.it.contract.ContractRun;
import dev.shortener.it.format.Sample;
import dev.shortener.link.Change;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.stats.TagCount;
import dev.shortener.store.Store;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.Intake;
import dev.shortener.visit.Resolution;
import dev.shortener.visit.Visit;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles {@code FirstReleaseStore} against the released core alone, and runs today's core on those classes. */
class OldStoreIT {
    private static final Path SOURCE = Path.of("src/test/resources/dev/shortener/it/release/FirstReleaseStore.java");
    private static final String TARGET = "https://example.com/page";

    @AutoClose
    private static URLClassLoader compiled;

    private final TestClock clock = new TestClock(Sample.SAVED);
    private final Store store = newStore();

    @AutoClose
    private final Shortener one = Sample.open(store, clock);

    @AutoClose
    private final Shortener two = Sample.open(store, clock);

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        JdkTools.compile(SOURCE, Release.last().core(), classes);
        compiled = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Store.class.getClassLoader());
    }

    @Test
    void passesTheContractWhichSaysWhatItSkips() {
        ContractRun run = ContractRun.of(OfTheOldStore.class);

        assertThat(run.failed()).isEmpty();
        assertThat(run.passed()).hasSizeGreaterThan(run.reasonsForSkipping().size());
        assertThat(run.reasonsForSkipping())
                .containsOnly(
                        "The store has no records(), which is optional.",
                        "The store has no reports(), which is optional.",
                        "The store has no search(), which is optional.",
                        "The store has no logs(), which is optional.",
                        "The store does not implement StatsRepository.ranking, which is optional.",
                        "Assumption failed: The store's sweep finds nothing to reclaim among 100 expired links.");
    }

    static class OfTheOldStore extends StoreContract {
        @Override
        protected StoreSite newSite() {
            Store only = newStore();
            return () -> only;
        }
    }

    @Test
    void linkIsMadeVisitedEditedAndDeleted() {
        CreatedLink link = one.shorten(TARGET);
        Visit visit = Visit.of(link.code().value(), Sample.visitor(0));
        assertRedirect(two.visit(visit), TARGET);

        one.links().edit(link.code(), LinkOptions.none().target(TARGET + "/new"));
        assertRedirect(two.visit(visit), TARGET + "/new");
        assertThat(two.links().history(link.code())).map(Change::to).containsExactly(TARGET + "/new");
        assertThat(two.links().list(LinkQuery.all()).links())
                .map(Link::visitors)
                .containsExactly(2L);

        one.delete(link.deleteToken());
        assertThat(two.visit(visit)).isInstanceOf(Resolution.NotFound.class);
        assertRefused(
                () -> two.links(Caller.NOBODY)
                        .create(LinkRequest.of(TARGET).withCode(link.code().value())),
                Problem.CODE_TAKEN);
    }

    @Test
    void repeatedCreateGetsTheSameLinkAndAnotherBodyIsNoticed() {
        String key = one.keys().create("Shop", Role.CREATE).secret();
        Links first = one.links(one.credentials().authenticate(key));
        Links second = two.links(two.credentials().authenticate(key));

        for (LinkRequest request :
                List.of(LinkRequest.of(TARGET), LinkRequest.of(TARGET).withCode("chosen"))) {
            String order = "order-" + one.statistics().summary().links();
            CreatedLink made = first.create(request, order);
            assertThat(second.create(request, order).deleteToken()).isEqualTo(made.deleteToken());
            assertRefused(() -> second.create(LinkRequest.of(TARGET + "/other"), order), Problem.IDEMPOTENCY_CONFLICT);
        }
        assertThat(one.statistics().summary().links()).isEqualTo(2);
    }

    @Test
    void passwordFormThatIsSentTwiceIsOneVisit() {
        Code code = one.links()
                .create(LinkRequest.of(
                        TARGET, LinkOptions.none().password("sesame").maxVisits(1)))
                .code();
        Visit form = Visit.of(code.value(), Sample.visitor(0)).withFormId("mine");

        assertThat(one.visit(form.withPassword("wrong"))).isEqualTo(new Resolution.PasswordRequired(true));
        assertRedirect(one.visit(form.withPassword("sesame")), TARGET);
        assertRedirect(two.visit(form.withPassword("sesame")), TARGET);
        assertThat(two.visit(form.withPassword("sesame").withFormId("theirs"))).isInstanceOf(Resolution.NotFound.class);
        assertThat(one.links().get(code).visitors()).isOne();
    }

    @Test
    void keyAndItsSessionWorkUntilItIsRevoked() {
        CreatedKey key = one.keys().create("Reader", Role.READ);
        String session = one.credentials().openSession(key.secret(), Duration.ofHours(1));
        assertThat(two.keys().list()).containsExactly(key.key());
        assertThat(two.credentials().resumeSession(session)).isPresent();

        two.keys().revoke(key.key().id());

        assertThat(one.keys().list()).isEmpty();
        assertThat(two.credentials().resumeSession(session)).isEmpty();
        assertRefused(() -> two.credentials().authenticate(key.secret()), Problem.UNAUTHORIZED);
    }

    @Test
    void statisticsAreCounted() {
        Sample.fill(store);

        assertStatisticsOfSample(one);
    }

    @Test
    void backupRestoresIntoAnotherSuchStore() {
        Map<String, String> known = Sample.fill(store);

        try (Shortener copy = Sample.open(newStore(), clock)) {
            Intake<BackupEntry> restore = copy.transfer().restore(false, ImportListener.NONE);
            Iterator<BackupEntry> backup = one.transfer().backup();
            for (long line = 1; backup.hasNext(); line++) {
                restore.add(line, backup.next());
            }
            assertThat(restore.finish().problems()).isEmpty();

            assertStatisticsOfSample(copy);
            assertThat(copy.links(copy.credentials().authenticate(known.get("key")))
                            .list(LinkQuery.all())
                            .links())
                    .hasSize(4)
                    .isEqualTo(one.links().list(LinkQuery.all()).links());
        }
    }

    private static void assertStatisticsOfSample(Shortener shortener) {
        var statistics = shortener.statistics();
        Code menu = new Code("Menu");
        assertThat(statistics.summary()).isEqualTo(new Summary(50, 6, 4, 3));
        assertThat(statistics.mostViewed(10)).map(Link::code).containsExactly(menu);
        assertThat(statistics.tags(10, null).tags()).contains(new TagCount("spring", 50));
        for (Subject subject : List.of(Subject.link(menu), Subject.tag("spring"), Subject.service())) {
            assertThat(statistics.breakdowns(subject).browsers()).isEqualTo(Map.of("Safari", 25L, "Ünusual", 25L));
            assertThat(statistics.views(subject, Interval.DAY).points().get(29).count())
                    .isEqualTo(50);
        }
    }

    private static void assertRedirect(Resolution resolution, String location) {
        assertThat(resolution)
                .isInstanceOfSatisfying(
                        Resolution.Redirect.class,
                        redirect -> assertThat(redirect.location()).isEqualTo(location));
    }

    private static void assertRefused(ThrowingCallable call, Problem problem) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ShortenerException.class, e -> assertThat(e.problem()).isEqualTo(problem));
    }

    private static Store newStore() {
        try {
            return (Store) compiled.loadClass("example.FirstReleaseStore")
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
