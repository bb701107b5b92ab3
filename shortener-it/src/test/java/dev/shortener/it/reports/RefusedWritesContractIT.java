package dev.shortener.it.reports;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.stats.Subject;
import dev.shortener.store.memory.MemoryStore;
import java.util.List;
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
}
