package dev.shortener.it.reports;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TagCount;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.visit.Visitor;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** Reads of a store that refuses writes while visits are in its journal. */
class RefusedWritesContractIT extends ReportContract {
    private static final Subject TAG = Subject.tag("sale");

    @Test
    void reportsAndTheExportHaveTheVisitsThatAreNotFolded() {
        Node node = start();
        Code code = node.create("link", "sale");
        node.visit(code, GERMAN);
        assertThat(node.statistics().summary().visitors()).isEqualTo(1);
        node.withoutFolds().visit(code, 2, number -> FRENCH);
        node.faults().refuse(Faults.WRITES);

        Node restored = start(MemoryStore.create());
        restored.restore(node.backup());

        assertThat(journalOf(code).isEmpty()).isFalse();
        for (Node reader : List.of(node, restored)) {
            assertThat(reader.links().get(code).visitors()).isEqualTo(3);
            assertThat(reader.shortener().transfer().links().next().visitors()).isEqualTo(3);
            for (Subject subject : List.of(Subject.link(code), TAG, Subject.service())) {
                assertThat(reader.statistics().breakdowns(subject).countries())
                        .containsOnly(entry("FR", 2L), entry("DE", 1L));
                assertThat(dated(reader, subject).countries()).containsOnly(entry("FR", 2L), entry("DE", 1L));
            }
        }
    }

    @Test
    void foldThatStoppedHalfWayIsNeitherLostNorDoubled() {
        Node node = start().withoutFolds();
        Code code = node.create("link", "sale");
        node.visit(code, 500, ReportContract::referred);
        Node doomed = start().withoutFolds();
        doomed.faults().killAfter(0, Faults.APPLY::equals, Faults.Moment.AFTER_ITS_EFFECT);
        assertThatThrownBy(() -> doomed.withFolds().statistics().summary())
                .isInstanceOf(StoreUnavailableException.class);
        node.visit(code, FRENCH);
        node.faults().refuse(Faults.WRITES);

        assertThat(requireNonNull(journalOf(code).mark()).done()).isPositive();
        for (Subject subject : List.of(Subject.link(code), TAG, Subject.service())) {
            assertThat(dated(node, subject).countries()).containsOnly(entry("DE", 500L), entry("FR", 1L));
        }
    }

    @Test
    void linkThatOnlyTheJournalKnowsAsVisitedIsAmongTheTopLinks() {
        Node node = start();
        node.visit(node.create("old", "sale"), GERMAN);
        assertThat(node.statistics().summary().visitors()).isEqualTo(1);
        node.withoutFolds().visit(node.create("new", "sale"), 2, number -> FRENCH);
        node.faults().refuse(Faults.WRITES);

        assertThat(places(node, Subject.service(), ALL, 1)).containsExactly("new 2");
        assertThat(places(node, Subject.service(), DATED, 5)).containsExactly("new 2", "old 1");
        assertThat(places(node, TAG, ALL, 5)).containsExactly("new 2", "old 1");
    }

    @Test
    void tagThatOnlyTheJournalKnowsIsListedAndExported() {
        Node node = start().withoutFolds();
        node.shortener().domains().add(Domain.of("https://" + BRAND));
        Code code = node.create(new Code("link", BRAND), LinkOptions.none());
        node.links().edit(code, LinkOptions.none().tags(List.of("sale")));
        node.visit(code, GERMAN);
        node.faults().refuse(Faults.WRITES);

        Node restored = start(MemoryStore.create());
        restored.restore(node.backup());

        for (Node reader : List.of(node, restored)) {
            assertThat(reader.statistics().tags(10, null).tags()).containsExactly(new TagCount("sale", 1));
            assertThat(reader.statistics().tags(10, null, BRAND).tags()).containsExactly(new TagCount("sale", 1));
            assertThat(reader.statistics().tags(10, null, HOME).tags()).isEmpty();
            assertThat(reader.links().suggestTags("SA")).containsExactly("sale");
            assertThat(dated(reader, TAG).countries()).containsOnly(entry("DE", 1L));
        }
    }

    @Test
    void journalOfTheSameSizeAsAnEarlierOneIsNotTakenForIt() {
        Node reader = start().withoutFolds();
        Node writer = start().withoutFolds();
        Code code = writer.create("link");
        writer.visit(code, Visitor.person().country("DE").build());
        assertThat(dated(reader, Subject.link(code)).countries()).containsOnly(entry("DE", 1L));

        writer.withFolds().statistics().summary();
        writer.withoutFolds().visit(code, Visitor.person().country("FR").build());

        assertThat(dated(reader, Subject.link(code)).countries()).containsOnly(entry("DE", 1L), entry("FR", 1L));
    }

    @Test
    void journalThatAnotherInstanceFoldsWhileItIsReadIsReadAgain() {
        Node reader = start().withoutFolds();
        Node writer = start().withoutFolds();
        Code code = writer.create("link");
        writer.visit(code, GERMAN);
        AtomicBoolean first = new AtomicBoolean(true);
        // A store that reads a long journal in pieces gets nothing for those that come after the fold.
        reader.faults().onReply(Faults.READ_JOURNAL, bytes -> {
            if (!first.getAndSet(false)) {
                return bytes;
            }
            writer.withFolds().statistics().summary();
            return Arrays.copyOf(Arrays.copyOf((byte[]) bytes, 3), ((byte[]) bytes).length);
        });

        assertThat(dated(reader, Subject.link(code)).countries()).containsOnly(entry("DE", 1L));
    }
}
