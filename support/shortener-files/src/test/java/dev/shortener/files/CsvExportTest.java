package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkRequest;
import dev.shortener.link.RedirectKind;
import dev.shortener.transfer.ImportListener;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.ImportRow;
import dev.shortener.transfer.Intake;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class CsvExportTest extends TransferCase {
    private static final List<String> AWKWARD =
            List.of("=1+1", "+1", "-1", "@x", "'a", "''", "'=1", "a|b", "a\\|b\\", "a,\"b\";c", "NULL", "＝1", "é😀");

    @Test
    void exportRunsNothingInASpreadsheetAndImportsAgainUnchanged() throws IOException {
        Intake<ImportRow> rows = shortener.transfer().importRows(false, ImportListener.NONE);
        Instant created = NOW.minusSeconds(60);
        for (String text : AWKWARD) {
            rows.add(
                    1,
                    new ImportRow(
                            new Code(text),
                            URL + "?a=1,2",
                            LinkOptions.none().title(text).tags(List.of(text, "z")),
                            created,
                            3));
        }
        LinkOptions limited = LinkOptions.none()
                .title("two\r\nlines")
                .maxVisits(2L)
                .startsAt(NOW.minusSeconds(9))
                .expiresAt(NOW.minusSeconds(5))
                .keepStats(true)
                .forwardQuery(true)
                .redirect(RedirectKind.PERMANENT_SAME_METHOD);
        rows.add(2, new ImportRow(new Code(" odd/ "), URL, limited, created, 2));
        assertThat(rows.finish().problems()).isEmpty();

        String csv = export(shortener, ExportFormat.CSV);
        Shortener other = start(ZoneId.of("Asia/Tokyo"));

        assertThat(CSVFormat.RFC4180.parse(new StringReader(csv)).stream().flatMap(CSVRecord::stream))
                .noneMatch(cell -> cell.matches("(?s)\\s*[=+\\-@＝].*"));
        assertThat(importInto(other, csv).problems()).isEmpty();
        assertThat(linksOf(other)).hasSize(AWKWARD.size() + 1).isEqualTo(linksOf(shortener));
    }

    @Test
    void onlyTheSheetOfASearchGuardsNumbersAndBothImportUnchanged() throws IOException {
        shortener
                .links()
                .create(LinkRequest.of(URL, LinkOptions.none().title("1e3").tags(List.of("2026")))
                        .withCode("007"));
        String export = export(shortener, ExportFormat.CSV);
        String sheet =
                new String(LinkSheet.ofAll(shortener.links(), LinkQuery.all()).next(), UTF_8);

        assertThat(export).contains("\r\n\"007\",", ",\"1e3\",\"2026\",\"0\",");
        assertThat(sheet).contains("\r\n\"'007\",", ",\"'1e3\",\"'2026\",0,");
        for (String file : List.of(export, sheet)) {
            Shortener other = start(ZoneOffset.UTC);
            assertThat(importInto(other, file).problems()).isEmpty();
            assertThat(export(other, ExportFormat.CSV)).isEqualTo(export);
        }
    }

    @Test
    void protectedLinkDoesNotComeBackOpen() throws IOException {
        shortener.links().create(LinkRequest.of(URL, LinkOptions.none().password("hunter2")));
        Shortener other = start(ZoneOffset.UTC);

        ImportReport report = importInto(other, export(shortener, ExportFormat.CSV));

        assertThat(report.problems())
                .singleElement()
                .matches(each -> each.detail().contains("password"));
        assertThat(linksOf(other)).isEmpty();
    }
}
