package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.store.Counts;
import dev.shortener.store.Scope;
import dev.shortener.store.VisitJournal;
import dev.shortener.visit.Resolution;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Visits that are still in the journal, and instances that die while they fold. */
class FoldContractIT extends ReportContract {
    private static final Subject TAG = Subject.tag("sale");

    /** Each instance takes the fold over, gets it one step further, and is killed. */
    @ParameterizedTest
    @EnumSource(Faults.Moment.class)
    void killAtEachStepOfAFoldLosesAndDoublesNothing(Faults.Moment moment) {
        Node writer = start().withoutFolds();
        List<Code> codes = codesOfOnePartition(10).stream()
                .map(code -> writer.create(code, "sale"))
                .toList();
        codes.forEach(code -> writer.visit(code, 90, ReportContract::referred));

        int kills = 0;
        for (; !journalOf(codes.get(0)).isEmpty(); kills++) {
            Node doomed = start().withoutFolds();
            doomed.faults().killAfter(moment == Faults.Moment.BEFORE_ITS_EFFECT ? 1 : 0, Faults.APPLY::equals, moment);
            foldUntilKilled(doomed);
            assertThat(kills).isLessThan(20);
        }

        assertThat(kills).isGreaterThan(2);
        for (Subject subject : List.of(Subject.service(), TAG)) {
            assertThat(writer.statistics().breakdowns(subject).countries()).containsOnly(entry("DE", 900L));
            assertThat(dated(writer, subject).referrers())
                    .hasSize(90)
                    .allSatisfy((site, count) -> assertThat(count).isEqualTo(10));
        }
        for (Code code : codes) {
            assertThat(writer.links().get(code).visitors()).isEqualTo(90);
            assertThat(dated(writer, Subject.link(code)).countries()).containsOnly(entry("DE", 90L));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {Faults.SEAL, Faults.REWRITE})
    void killJustAfterASealOrAMoveOfDetailLosesAndDoublesNothing(String call) {
        Node doomed = start().withoutFolds();
        Code code = doomed.create("link");
        doomed.visit(code, 300, ReportContract::referred);
        doomed.faults().killAfter(0, call::equals, Faults.Moment.AFTER_ITS_EFFECT);

        foldUntilKilled(doomed);
        waitUntil(doomed.faults()::isDead);

        Node next = start();
        assertThat(dated(next, Subject.link(code)).countries()).containsOnly(entry("DE", 300L));
        assertThat(dated(next, Subject.service()).countries()).containsOnly(entry("DE", 300L));
    }

    @Test
    void readOnAnotherInstanceSeesEveryEarlierRedirectWhileOthersFold() {
        List<Node> nodes = List.of(start(), start());
        Code code = nodes.get(0).create("link", "sale");
        AtomicLong redirected = new AtomicLong();

        race(4, thread -> {
            Node reader = nodes.get(1 - thread % 2);
            for (int i = 0; i < 10; i++) {
                nodes.get(thread % 2).visit(code, GERMAN);
                long before = redirected.incrementAndGet();
                long seen = thread < 2
                        ? reader.links().get(code).visitors()
                        : dated(reader, TAG).countries().getOrDefault("DE", 0L);
                assertThat(seen).isGreaterThanOrEqualTo(before);
            }
            return thread;
        });

        assertThat(dated(nodes.get(0), TAG).countries()).containsOnly(entry("DE", 40L));
    }

    @Test
    void visitsOfADeadInstanceAreFoldedThoughNobodyReads() {
        Node dead = start().withoutFolds();
        Code code = dead.create("link");
        dead.visit(code, GERMAN);

        start();

        waitUntil(() -> journalOf(code).isEmpty());
        assertThat(store.stats().read(List.of(Scope.link(code)), Set.of(), clock.instant()))
                .extracting(Counts::visitors)
                .containsExactly(1L);
    }

    @Test
    void limitThatALinkGainsCountsTheVisitsThatAreNotFolded() {
        Node one = start().withoutFolds();
        Node two = start().withoutFolds();
        Code code = one.create("link");
        one.visit(code, 5, number -> GERMAN);
        two.links().edit(code, LinkOptions.none().maxVisits(8));

        assertThatThrownBy(() -> one.send(code, GERMAN).join()).hasCauseInstanceOf(StoreUnavailableException.class);
        List<Node> nodes = List.of(one.withFolds(), two.withFolds());
        List<Resolution> answers =
                race(10, thread -> nodes.get(thread % 2).send(code, FRENCH).join());

        assertThat(answers).filteredOn(Resolution.Redirect.class::isInstance).hasSize(3);
        assertThat(dated(two, Subject.link(code)).countries()).containsOnly(entry("DE", 5L), entry("FR", 3L));
    }

    @Test
    void codeThatIsCreatedAgainInheritsNothing() {
        Node node = start().withoutFolds();
        Code code = node.create("link", "sale");
        node.visit(code, 3, number -> GERMAN);
        node.links().delete(code);
        node.visit(node.create("link"), FRENCH);

        for (Node reader : List.of(node, start())) {
            assertThat(reader.statistics().breakdowns(Subject.link(code)).countries())
                    .containsOnly(entry("FR", 1L));
            assertThat(dated(reader, Subject.link(code)).countries()).containsOnly(entry("FR", 1L));
            assertThat(dated(reader, TAG).countries()).containsOnly(entry("DE", 3L));
        }
    }

    @Test
    void visitsOfLinksThatAreGoneReachTheirTagsAndTheTotalsAlone() {
        Node node = start().withoutFolds();
        Code deleted = node.create("deleted", "sale");
        Code expired = node.create(
                new Code("expired"),
                LinkOptions.none().tags(List.of("sale")).maxVisits(5).expireAfter(Duration.ofHours(1)));
        node.visit(deleted, GERMAN);
        node.visit(expired, FRENCH);
        node.links().delete(deleted);
        passDays(1);

        node.withFolds();

        assertThat(node.statistics().summary()).isEqualTo(new Summary(2, 2, 0, 0));
        assertThat(dated(node, TAG).countries()).containsOnly(entry("DE", 1L), entry("FR", 1L));
        assertThat(places(node, Subject.service(), DATED, 10)).isEmpty();
        assertThat(storedDetail(Scope.link(deleted)) + storedDetail(Scope.link(expired)))
                .isZero();
    }

    @Test
    void fullJournalSlowsVisitsAndDropsNone() {
        Node node = start().withoutFolds();
        Code code = node.create("link");
        // The writer believes the size in the reply, which spares the test 16 MB of visits.
        long full = Math.max(256 << 10, (16 << 20) / store.partitions());
        node.faults()
                .onReply(
                        Faults.APPEND,
                        reply -> new VisitJournal.Appended(((VisitJournal.Appended) reply).verdicts(), full));
        AtomicBoolean isFull = new AtomicBoolean(true);
        node.faults().onReply("VisitJournal.state", reply -> isFull.get() ? new VisitJournal.State(full, null) : reply);
        node.visit(code, GERMAN);

        long began = System.nanoTime();
        IntStream.range(0, 100).forEach(number -> node.visit(code, GERMAN));
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        isFull.set(false);
        node.withFolds().visit(code, GERMAN);

        assertThat(took).isGreaterThan(Duration.ofMillis(400));
        assertThat(dated(node, Subject.link(code)).countries()).containsOnly(entry("DE", 102L));
    }

    @Test
    void foldEndsThoughItsSealedPartHasBeenEvicted() {
        Node node = start().withoutFolds();
        Code code = node.create("link");
        node.visit(code, GERMAN);
        int partition = store.partitionOf(code);
        VisitJournal.Mark first = reports().journal().seal(partition, "fold").orElseThrow();
        reports()
                .journal()
                .apply(
                        partition,
                        new VisitJournal.Step(first, new VisitJournal.Mark("fold", 1), List.of(), Map.of()),
                        clock.instant());
        node.faults().onReply(Faults.READ_JOURNAL, bytes -> new byte[0]);
        node.faults().killAfter(10, Faults.APPLY::equals, Faults.Moment.BEFORE_ITS_EFFECT);

        node.withFolds().statistics().summary();

        assertThat(journalOf(code).isEmpty()).isTrue();
    }

    private static void foldUntilKilled(Node node) {
        try {
            node.withFolds().statistics().summary();
        } catch (StoreUnavailableException e) {
            assertThat(node.faults().isDead()).as("%s", e).isTrue();
        }
    }
}
