package dev.shortener.it.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.store.Scope;
import dev.shortener.store.memory.MemoryStore;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.visit.Visitor;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Detail in a backup, which comes from a store in memory. */
class DetailBackupContractIT extends ReportContract {
    private static final Subject TAG = Subject.tag("sale");
    private static final Code CODE = new Code("link", BRAND);
    private static final List<Subject> SUBJECTS = List.of(Subject.link(CODE), TAG, Subject.service());

    private Node source;

    @BeforeEach
    void visitTheSource() {
        source = start(MemoryStore.create());
        source.shortener().domains().add(Domain.of("https://" + BRAND));
        source.create(CODE, LinkOptions.none().tags(List.of("sale")));
        source.visit(CODE, 2, number -> GERMAN);
        source.visit(CODE, Visitor.bot());
        passDays(1);
        source.visit(CODE, FRENCH);
    }

    @Test
    void restoringAgainAddsNothing() {
        Node node = start();
        List<BackupEntry> backup = source.backup();

        node.restore(backup);
        node.restore(backup);
        node.restore(source.backup());
        node.restore(node.backup());

        assertSameAsTheSource(node);
    }

    @ParameterizedTest
    @CsvSource({
        "UrlRepository.insert, 0",
        "DetailRepository.rewrite, 0",
        "StatsRepository.restore, 1",
        "DetailRepository.rewrite, 1"
    })
    void restoreThatWasKilledIsCompletedByAnother(String call, int survived) {
        List<BackupEntry> backup = source.backup();
        Node doomed = start();
        doomed.faults().killAfter(survived, call::equals, Faults.Moment.AFTER_ITS_EFFECT);
        assertThatThrownBy(() -> doomed.restore(backup)).isInstanceOf(StoreUnavailableException.class);

        Node node = start();
        node.restore(backup);

        assertSameAsTheSource(node);
    }

    @Test
    void mergeAddsTheDetailOfNewLinksToThatOfTheStoreOnce() {
        Node node = start();
        node.visit(node.create("own", "sale"), FRENCH);
        List<BackupEntry> backup = source.backup();

        node.restore(backup);
        node.restore(backup);

        assertThat(dated(node, Subject.link(CODE))).isEqualTo(dated(source, Subject.link(CODE)));
        for (Subject subject : List.of(TAG, Subject.service())) {
            assertThat(dated(node, subject).countries()).containsOnly(entry("DE", 2L), entry("FR", 2L));
            assertThat(dated(node, subject).bots()).isEqualTo(1);
            assertThat(node.statistics()
                            .breakdowns(subject, DATED.onDomain(BRAND))
                            .figures())
                    .isEqualTo(dated(source, subject));
            assertThat(node.statistics()
                            .breakdowns(subject, DATED.onDomain(HOME))
                            .figures()
                            .countries())
                    .containsOnly(entry("FR", 1L));
        }
    }

    @Test
    void newerBackupGivesALinkThatIsThereNoMoreDetailThanItHasVisits() {
        Node node = start();
        node.restore(source.backup());
        Breakdowns before = dated(node, Subject.link(CODE));
        source.visit(CODE, GERMAN);
        source.visit(CODE, Visitor.bot());

        node.restore(source.backup());

        assertThat(node.statistics().breakdowns(Subject.link(CODE)).bots()).isEqualTo(1);
        assertThat(dated(node, Subject.link(CODE))).isEqualTo(before);
    }

    @Test
    void otherLinkWithTheSameCodeAndTargetGetsNoDetail() {
        Node node = start();
        node.shortener().domains().add(Domain.of("https://" + BRAND));
        node.visit(node.create(CODE, LinkOptions.none()), GERMAN);

        node.restore(source.backup());

        assertThat(dated(node, Subject.link(CODE)).countries()).containsOnly(entry("DE", 1L));
        assertThat(dated(node, Subject.service()).bots()).isZero();
    }

    @Test
    void largeDetailTravelsInSeveralEntries() {
        for (int day = 0; day < 4; day++) {
            passDays(1);
            source.visit(
                    CODE,
                    400,
                    number -> Visitor.person()
                            .referrer(number + "x".repeat(90))
                            .country("LI")
                            .build());
        }
        Node node = start();
        node.restore(source.backup());
        List<BackupEntry> backup = node.backup();
        Node again = start(MemoryStore.create());

        again.restore(backup);

        assertThat(backup)
                .filteredOn(entry -> entry instanceof BackupEntry.DetailEntry detail
                        && detail.scope().equals(Scope.link(CODE)))
                .hasSizeGreaterThan(1);
        assertSameAsTheSource(node);
        assertSameAsTheSource(again);
    }

    private void assertSameAsTheSource(Node node) {
        for (Subject subject : SUBJECTS) {
            for (ReportQuery query : List.of(DATED, DATED.onDomain(BRAND), ALL.between(today(), today()))) {
                assertThat(node.statistics().breakdowns(subject, query))
                        .isEqualTo(source.statistics().breakdowns(subject, query));
            }
        }
    }
}
