package dev.shortener.it.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.internal.Tokens;
import dev.shortener.link.Link;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.transfer.BackupEntry;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** However a link leaves and comes back, the totals and its tags have its visits once. */
class CountedOnceContractIT extends TransferContract {

    private static final LinkOptions TAGGED = LinkOptions.none().tags(List.of("ads"));
    private static final Code SEVEN = new Code("seven");
    private static final Duration PAST_TOMBSTONES = Duration.ofDays(40);

    @Test
    void deletedLinkComesBackFromItsOwnStoresBackupAndNoNumberGrows() {
        fill(here);
        List<BackupEntry> backup = backupOf(here);
        List<Object> before = numbers();
        here.links().delete(SEVEN);

        ImportReport report = runAsForetold(dry -> restore(backup, dry));

        assertThat(List.of(report.imported(), report.unchanged())).containsExactly(1L, 1L);
        assertThat(report.notes()).anyMatch(note -> note.endsWith("not added to the totals and tags again: 1."));
        assertThat(here.links().get(SEVEN).visitors()).isEqualTo(7);
        assertThat(numbers()).isEqualTo(before);
        assertVisitors(13);
    }

    @Test
    void linkThatExpiredOrWhoseCodeWasUsedAgainCountsOnce() {
        fill(here);
        List<BackupEntry> backup = backupOf(here);
        here.links().edit(new Code("six"), LinkOptions.none().expireAfter(Duration.ofHours(1)));
        here.links().delete(SEVEN);
        make(here, "seven", 1);
        here.links().delete(SEVEN);
        clock.advance(Duration.ofHours(2));

        assertThat(restore(backup, false).imported()).isEqualTo(2);

        assertVisitors(14);
    }

    @Test
    void anotherStoresLinkCountsOnceAlsoAfterItsTombstoneHasLapsed() {
        make(here, "mine", 1);
        Shortener source = elsewhere();
        fill(source);
        restore(backupOf(source), false);
        here.links().delete(SEVEN);
        clock.advance(PAST_TOMBSTONES);
        make(source, "later", 2);

        assertThat(runAsForetold(dry -> restore(backupOf(source), dry)).imported())
                .isEqualTo(2);

        assertVisitors(16);
        assertThat(here.statistics().summary().links()).isEqualTo(4);
    }

    @Test
    void linkThatWasKeptOutCountsOnceTheOtherHasMadeWay() {
        make(here, "seven", 1);
        Shortener source = elsewhere();
        fill(source);
        source.links().edit(SEVEN, LinkOptions.none().target(URL + "/other"));
        assertThat(restore(backupOf(source), false).problemCount()).isOne();
        here.links().delete(SEVEN);

        restore(backupOf(source), false);

        assertVisitors(14);
    }

    @Test
    void rowWhoseTimeOfCreationWasRoundedOrDroppedCountsOnce() {
        fill(here);
        Instant rounded = here.links().get(SEVEN).created().minusSeconds(20);
        here.links().delete(SEVEN);
        here.links().delete(new Code("six"));

        importRows(
                List.of(
                        new ImportRow(SEVEN, URL, TAGGED, rounded, 7),
                        new ImportRow(new Code("six"), URL, TAGGED, null, 6)),
                false);

        assertVisitors(13);
    }

    @Test
    void anotherRowUnderADeletedCodeKeepsItsOwnVisitsAndTheReportSaysThatTheTotalsLackThem() {
        fill(here);
        here.links().delete(SEVEN);

        ImportReport report = importRows(List.of(new ImportRow(SEVEN, URL + "/other", TAGGED, null, 100)), false);

        assertThat(here.links().get(SEVEN).visitors()).isEqualTo(100);
        assertThat(report.notes()).anyMatch(note -> note.endsWith("not added to the totals and tags again: 1."));
        assertVisitors(13);
    }

    @Test
    void linkThatASecondRestoreLeavesOutComesBackAsTheReportSays() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        restore(backup, false);
        here.links().delete(SEVEN);
        assertThat(restore(backup, false).notes()).anyMatch(note -> note.contains("into an empty store, export that"));

        Shortener empty = elsewhere();
        feed(empty.transfer().restore(false, ImportListener.NONE), backup);
        restore(backupOf(empty), false);

        assertThat(here.links().get(SEVEN).visitors()).isEqualTo(7);
        assertVisitors(13);
    }

    @Test
    void laterBackupOfTheStoreThatWasRestoredAddsOnlyItsNewLinks() {
        Shortener source = elsewhere();
        fill(source);
        restore(backupOf(source), false);
        here.links().delete(SEVEN);
        make(source, "later", 2);

        assertThat(restore(backupOf(source), false).imported()).isEqualTo(2);

        assertVisitors(15);
    }

    @Test
    void storesOwnBackupIsNotTakenForTheRestOfAnInterruptedRestore() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        restoreCutShort(backup, 3);
        make(here, "mine", 2);

        restore(backupOf(here), false);
        assertVisitors(2);
        here.links().delete(SEVEN);
        restore(backup, false);

        assertVisitors(15);
    }

    @Test
    void storesOwnBackupIsNotTakenForTheRestOfARestoreThatTheFirstReleaseBegan() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        String secret = ((BackupEntry.Header) backup.get(0)).secret();
        store.meta().put("restore", "begun " + Tokens.hash(secret));
        store.meta().put("secret", secret);
        make(here, "mine", 2);
        List<BackupEntry> own = backupOf(here);
        assertThat(store.meta().get("backupIds")).isEmpty();

        restoreCutShort(backup, 2);
        restore(own, false);
        assertVisitors(2);
        restore(backup, false);

        assertVisitors(15);
    }

    @Test
    void restoreIsNotResumedOnceAnImportHasCountedSomeOfItsLinks() {
        Shortener source = elsewhere();
        fill(source);
        clock.advance(PAST_TOMBSTONES);
        List<BackupEntry> backup = backupOf(source);
        restoreCutShort(backup, 1);
        importRows(List.of(new ImportRow(SEVEN, URL, TAGGED, null, 7)), false);

        assertThat(runAsForetold(dry -> restore(backup, dry)).imported()).isOne();

        assertVisitors(13);
    }

    @Test
    void restoreThatHasTakenItsTotalsIsResumedAlsoAfterAnImport() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        Intake<BackupEntry> damaged = here.transfer().restore(false, ImportListener.NONE);
        damaged.add(1, backup.get(0));
        damaged.refuse(2, new ShortenerException(Problem.INVALID_REQUEST, "The line is damaged."));
        feed(damaged, backup.subList(2, backup.size()));
        importRows(List.of(new ImportRow(new Code("row"), URL, TAGGED, null, 100)), false);

        assertThat(restore(backup, false).imported()).isOne();

        assertVisitors(113);
    }

    @Test
    void totalsOfAFileWithoutItsLastLineGiveWayToAFreshBackups() {
        Shortener source = elsewhere();
        fill(source);
        List<BackupEntry> backup = backupOf(source);
        restoreCutShort(backup, backup.size() - 1);
        make(source, "later", 2);

        restore(backupOf(source), false);

        assertVisitors(15);
        assertThat(here.statistics().summary().links()).isEqualTo(3);
    }

    @Test
    void rowsVisitsCountOnceWhetherFromAnotherShortenerOrFromThisOnesExport() {
        make(here, "seven", 7);
        Link own = here.links().get(SEVEN);
        List<ImportRow> rows = List.of(
                new ImportRow(SEVEN, URL, TAGGED, own.created(), 7),
                new ImportRow(new Code("old"), URL, TAGGED, null, 40),
                new ImportRow(null, URL, TAGGED, null, 100));
        importRows(rows, false);

        for (Duration pause : List.of(Duration.ofMinutes(1), PAST_TOMBSTONES)) {
            here.transfer().links().forEachRemaining(link -> here.links().delete(link.code()));
            clock.advance(pause);
            assertThat(runAsForetold(dry -> importRows(rows, dry)).imported()).isEqualTo(3);
            assertVisitors(147);
        }
    }

    private void fill(Shortener shortener) {
        make(shortener, "seven", 7);
        make(shortener, "six", 6);
    }

    private void make(Shortener shortener, String code, int visits) {
        shortener.links().create(LinkRequest.of(URL, TAGGED).withCode(code));
        for (int i = 0; i < visits; i++) {
            follow(shortener, code);
        }
        clock.advance(Duration.ofSeconds(2));
    }

    private ImportReport restore(List<BackupEntry> backup, boolean dryRun) {
        return feed(here.transfer().restore(dryRun, ImportListener.NONE), backup);
    }

    private void restoreCutShort(List<BackupEntry> backup, int entries) {
        assertThatThrownBy(() -> restore(backup.subList(0, entries), false)).hasMessageContaining("cut short");
    }

    private ImportReport importRows(List<ImportRow> rows, boolean dryRun) {
        return feed(here.transfer().importRows(dryRun, ImportListener.NONE), rows);
    }

    private static ImportReport runAsForetold(Function<Boolean, ImportReport> run) {
        ImportReport dry = run.apply(true);
        ImportReport real = run.apply(false);
        assertThat(dry).usingRecursiveComparison().ignoringFields("dryRun").isEqualTo(real);
        return real;
    }

    private List<Object> numbers() {
        List<Object> numbers = new ArrayList<>(List.of(here.statistics().summary()));
        for (Subject subject : List.of(Subject.service(), Subject.tag("ads"))) {
            numbers.add(here.statistics().breakdowns(subject));
            numbers.add(here.statistics().views(subject, Interval.DAY));
            numbers.add(here.statistics().views(subject, Interval.HOUR));
        }
        return numbers;
    }

    private void assertVisitors(long expected) {
        assertThat(here.statistics().summary().visitors()).isEqualTo(expected);
        assertThat(here.statistics().breakdowns(Subject.tag("ads")).visitors()).isEqualTo(expected);
    }
}
