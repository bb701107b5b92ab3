package dev.shortener.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.code.Code;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailBackupFileTest extends TransferCase {
    /** Version 2, which every later release must read. */
    private static final String BACKUP = """
            {"entry":"header","format":"shortener-backup","version":2,"id":"one","created":"2026-06-01T12:00:00Z","timeZone":"Z","secret":"made-up-secret-for-these-tests","nextId":2000}
            {"entry":"record","kind":"domain","name":"brand.example","attributes":{"baseUrl":"https://brand.example"}}
            {"entry":"link","code":"sale","domain":"brand.example","url":"https://example.com/","created":"2026-05-03T00:00:00Z","creator":"admin","attributes":{"tags":"spring"},"visitors":3,"counts":{"days":{"2026-05-04":3},"counters":{"bots":5}}}
            {"entry":"detail","code":"sale","domain":"brand.example","created":"2026-05-03T00:00:00Z","days":{"2026-05-04":[[2,"","Safari","iOS","Phone","t.co","NZ","default"],[5,""]]}}
            {"entry":"totals","links":1,"visitors":3,"counts":{"days":{"2026-05-04":3},"counters":{"bots":5}}}
            {"entry":"detail","days":{"2026-05-04":[[2,"brand.example","Safari","iOS","Phone","t.co","NZ","default"],[5,"brand.example"]]}}
            {"entry":"domain-totals","domain":"brand.example","visitors":3,"counts":{"days":{"2026-05-04":3}}}
            {"entry":"domain-totals","domain":"brand.example","tag":"spring","visitors":3,"counts":{"days":{"2026-05-04":3}}}
            {"entry":"tag","tag":"spring","visitors":3,"counts":{"days":{"2026-05-04":3}}}
            {"entry":"detail","tag":"spring","days":{"2026-05-04":[[2,"brand.example","Safari","iOS","Phone","t.co","NZ","default"]]}}
            {"entry":"end","entries":10}
            """;

    @Test
    void detailIsReportedAndWrittenBackTheSame() throws IOException {
        assertThat(importText(BACKUP).problems()).isEmpty();

        LocalDate day = LocalDate.of(2026, 5, 4);
        ReportQuery query = ReportQuery.all().between(day, day).onDomain("brand.example");
        assertThat(List.of(
                        Subject.service(), Subject.tag("spring"), Subject.link(new Code("sale").on("brand.example"))))
                .extracting(subject -> shortener
                        .statistics()
                        .breakdowns(subject, query)
                        .figures()
                        .countries())
                .containsOnly(Map.of("NZ", 2L, "Unknown", 1L));
        assertThat(export(shortener, ExportFormat.JSONL).replaceFirst("\"id\":\"[^\"]+\"", "\"id\":\"one\""))
                .isEqualTo(BACKUP);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [5,""]              | [5]                  | 'days'
            [5,""]              | [-5,""]              | counts
            [5,""]              | [5,"brand.example"]  | domain
            [2,"","Safari"      | [2,"",7              | 'days'
            [2,"","Safari"      | [2,"",""             | names
            04":[[2,""          | 44":[[2,""           | 'days'
            """)
    void damagedDetailIsOneProblemAndItsVisitsStay(String good, String bad, String named) throws IOException {
        assertThat(importText(BACKUP.replace(good, bad)).problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.toString()).contains("line=4", named));

        assertThat(shortener.links().get(new Code("sale").on("brand.example")).visitors())
                .isEqualTo(3);
    }
}
