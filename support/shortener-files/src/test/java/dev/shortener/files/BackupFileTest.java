package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.shortener.Shortener;
import dev.shortener.stats.Summary;
import dev.shortener.store.Dimension;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupFileTest extends TransferCase {
    /** Version 1, which every later release must read. */
    private static final String BACKUP = """
            {"entry":"header","format":"shortener-backup","version":1,"id":"one","created":"2026-06-01T12:00:00Z","timeZone":"Z","secret":"made-up-secret-for-these-tests","nextId":2000}
            {"entry":"key","id":"0123456789ab","attributes":{"created":"2026-01-01T00:00:00Z","hash":"h","name":"Shop","role":"CREATE"}}
            {"entry":"link","code":"menu","url":"https://example.com/é","created":"2026-05-02T00:00:00.000001Z","expire":"2027-01-01T00:00:00Z","maxVisits":9,"keepStats":true,"custom":true,"creator":"0123456789ab","tokenHash":"t","attributes":{"tags":"a\\u001Fb","title":"Menu"},"visitors":3,"uniqueVisitors":2,"counts":{"browsers":{"Safari":3},"systems":{"iOS":3},"devices":{"Phone":3},"referrers":{"Direct":3},"countries":{"DE":3},"days":{"2026-06-01":3},"hours":{"29671860":3},"counters":{"bots":1}}}
            {"entry":"link","code":"Zx81kQa","url":"https://example.com/","created":"2026-05-01T00:00:00Z"}
            {"entry":"tombstone","code":"gone","until":"2026-06-20T00:00:00Z","creator":"admin","tokenHash":"u","requestId":"r"}
            {"entry":"totals","links":3,"visitors":5,"uniqueVisitors":4,"counts":{"days":{"2026-06-01":5}}}
            {"entry":"tag","tag":"a","visitors":3}
            {"entry":"tag","tag":"b","visitors":3}
            {"entry":"end","entries":8}
            """;

    private static final String RECORDS = """
            {"entry":"record","kind":"revoked-key","name":"ba9876543210 h"}
            {"entry":"record","kind":"sign-out","name":"admin","until":"2099-01-01T00:00:00Z","attributes":{"allUpTo":"0","listed":"h 4070908800"}}
            """;

    private static final String WITH_RECORDS = BACKUP.replace("\"version\":1", "\"version\":2")
            .replace("{\"entry\":\"key\"", RECORDS + "{\"entry\":\"key\"")
            .replace("\"entries\":8", "\"entries\":10");

    @Test
    void versionOneIsReadAndWrittenBackTheSame() throws IOException {
        assertThat(importText(BACKUP).problems()).isEmpty();

        assertThat(withFixedId(export(shortener, ExportFormat.JSONL))).isEqualTo(BACKUP);
    }

    @Test
    void versionTwoHasRecordsAndIsWrittenBackTheSame() throws IOException {
        assertThat(importText(WITH_RECORDS).problems()).isEmpty();

        assertThat(withFixedId(export(shortener, ExportFormat.JSONL))).isEqualTo(WITH_RECORDS);
    }

    @Test
    void backupWithoutRecordsIsInVersionOne() throws IOException {
        importText(WITH_RECORDS);
        var bytes = new ByteArrayOutputStream();

        FileExport.backupWithoutRecords(shortener.transfer(), code -> fail("Left out %s", code))
                .writeTo(bytes);

        assertThat(withFixedId(bytes.toString(UTF_8))).isEqualTo(BACKUP);
    }

    @Test
    void everyDimensionHasANameInTheFile() {
        assertThat(BackupFormat.DIMENSIONS).containsOnlyKeys(Dimension.values());
    }

    @Test
    void byteOrderMarkAndWindowsLineEndsMakeNoDifference() {
        assertThat(importText("\ufeff" + BACKUP.replace("\n", "\r\n\r\n")).imported())
                .isEqualTo(2);
    }

    @Test
    void backupThatIsCutAnywhereIsNoticedAndTheWholeOneMendsIt() {
        for (int length = 5; length < BACKUP.length() - 1; length += 37) {
            Shortener into = start(ZoneOffset.UTC);
            String cut = BACKUP.substring(0, length);

            assertThatThrownBy(() -> importInto(into, cut)).hasMessageContaining("cut short");
            importInto(into, BACKUP);

            assertThat(into.statistics().summary()).isEqualTo(new Summary(5, 3, 2, 4));
        }
    }

    @Test
    void goodCopyBringsTheKeyThatADamagedOneLost() {
        assertThat(importText(BACKUP.replace("CREATE", "CRE")).problems()).hasSize(1);

        importText(BACKUP);

        assertThat(shortener.keys().list()).hasSize(1);
    }

    @Test
    void missingLineIsNoticed() {
        assertThatThrownBy(() -> importText(BACKUP.replaceFirst(".*Zx81kQa.*\n", "")))
                .hasMessageContaining("8 entries and has 7");
    }

    @Test
    void backupWithoutItsHeaderIsNotTakenForAListOfLinks() {
        assertThatThrownBy(() -> importText(BACKUP.substring(BACKUP.indexOf('\n'))))
                .hasMessageContaining("header");
        assertThat(codes()).isEmpty();
    }

    @Test
    void newerVersionIsRefusedBeforeAnythingChanges() {
        assertThatThrownBy(() -> importText(BACKUP.replace("\"version\":1", "\"version\":3")))
                .hasMessageContaining("newer release");
        assertThat(shortener.keys().list()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"maxVisits\":9|\"maxVisits\":\"9\"",
                "https://example.com/é|javascript:alert(1)",
                "\"title\"|\"startsAt\"",
                "\"title\"|\"history\"",
                "\"title\"|\"password\"",
                "\"bots\":1|\"bots\":-1",
                "29671860|noon",
                "\"tokenHash\":\"t\"|\"tokenHash\":\"a b\"",
                "\"custom\":true,|,"
            })
    void damagedLinkIsReportedWhileTheRestGoIn(String good, String damaged) {
        ImportReport report = importText(BACKUP.replace(good, damaged));

        assertThat(report.problems()).extracting(RowProblem::line).containsExactly(3L);
        assertThat(codes()).containsExactly("Zx81kQa");
    }

    private static String withFixedId(String backup) {
        return backup.replaceFirst("\"id\":\"[^\"]+\"", "\"id\":\"one\"");
    }
}
