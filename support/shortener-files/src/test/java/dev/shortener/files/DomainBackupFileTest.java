package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Problem;
import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainBackupFileTest extends TransferCase {
    /** Version 2, which every later release must read. */
    private static final String BACKUP = """
            {"entry":"header","format":"shortener-backup","version":2,"id":"one","created":"2026-06-01T12:00:00Z","timeZone":"Z","secret":"made-up-secret-for-these-tests","nextId":2000}
            {"entry":"record","kind":"domain","name":"brand.example","attributes":{"baseUrl":"https://brand.example/go","notFound":"https://example.com/lost","root":"https://example.com/home"}}
            {"entry":"link","code":"sale","domain":"brand.example","url":"https://example.com/brand","created":"2026-05-03T00:00:00Z"}
            {"entry":"link","code":"app","url":"https://example.com/app","created":"2026-05-02T00:00:00Z","keepStats":true,"attributes":{"confirm":"true","fallbackUrl":"https://example.com/over","forwardPath":"true","rules":"name=de&countries=DE&url=https://example.com/de","split":"name=a&weight=7&url=https://example.com/a\\nname=b&weight=3&url=https://example.com/b"},"visitors":3,"counts":{"variants":{"a":1,"de":2}}}
            {"entry":"link","code":"sale","url":"https://example.com/","created":"2026-05-01T00:00:00Z"}
            {"entry":"tombstone","code":"gone","domain":"brand.example","until":"2026-06-20T00:00:00Z"}
            {"entry":"totals","links":4,"visitors":3}
            {"entry":"end","entries":7}
            """;

    @Test
    void domainsAndRoutingAreReadAndWrittenBackTheSame() throws IOException {
        assertThat(importText(BACKUP).problems()).isEmpty();

        assertThat(export(shortener, ExportFormat.JSONL).replaceFirst("\"id\":\"[^\"]+\"", "\"id\":\"one\""))
                .isEqualTo(BACKUP);
    }

    @Test
    void backupWithoutRecordsNamesTheLinksThatItLacks() throws IOException {
        importText(BACKUP);
        List<Code> leftOut = new ArrayList<>();
        var bytes = new ByteArrayOutputStream();
        Shortener other = start(ZoneOffset.UTC);

        FileExport.backupWithoutRecords(shortener.transfer(), leftOut::add).writeTo(bytes);

        assertThat(leftOut).containsExactly(new Code("sale", "brand.example"), new Code("app"));
        assertThat(bytes.toString(UTF_8)).contains("\"version\":1").doesNotContain("domain");
        assertThat(importInto(other, bytes.toString(UTF_8)).problems()).isEmpty();
        assertThat(linksOf(other)).containsExactly(link("sale"));
    }

    @Test
    void domainThatIsTheBaseUrlsHostStaysOutWithItsLinks() {
        ImportReport report = importText(BACKUP.replace("brand.example", "sho.example"));

        assertThat(report.problems()).extracting(RowProblem::line).containsExactly(2L, 3L);
        assertThat(report.problems())
                .allSatisfy(problem -> assertThat(problem.detail()).contains("sho.example", "base URL or of an alias"));
        assertThat(link("sale").target().value()).isEqualTo("https://example.com/");
    }

    @Test
    void linkWaitsForADomainThatIsNowhere() {
        String backup = BACKUP.replace("\"sale\",\"domain\":\"brand", "\"sale\",\"domain\":\"late");

        assertThat(importText(backup).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.problem()).isEqualTo(Problem.UNKNOWN_DOMAIN);
            assertThat(problem.detail()).contains("late.example/sale", "Add the domain");
        });
        shortener.domains().add(Domain.of("https://late.example"));

        assertThat(importText(backup).imported()).isEqualTo(1);
        assertThat(shortener.statistics().summary().visitors()).isEqualTo(3);
    }

    @Test
    void domainPastTheLimitStaysOutUntilThereIsRoom() {
        String others = IntStream.range(0, 1000).mapToObj(i -> """
                        {"entry":"record","kind":"domain","name":"d%d.example","attributes":{"baseUrl":"https://d%<d.example"}}
                        """.formatted(i)).collect(Collectors.joining());
        importText(BACKUP.lines().findFirst().orElseThrow().replace("\"one\"", "\"two\"") + "\n" + others
                + "{\"entry\":\"end\",\"entries\":1001}");

        ImportReport full = importText(BACKUP);
        shortener.domains().remove("d7.example");

        assertThat(full.problems()).extracting(RowProblem::line).containsExactly(2L, 3L);
        assertThat(full.problems().get(0).detail()).contains("brand.example", "1,000 domains");
        assertThat(importText(BACKUP).problems()).isEmpty();
        assertThat(codes()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2|\"name\":\"brand.example\"|\"name\":\"other.example\"",
                "2|brand.example/go|brand.example/api",
                "2|\"baseUrl\"|\"base\"",
                "2|https://example.com/home|javascript:alert(1)",
                "2|\"kind\":\"domain\"|\"kind\":\"domain\",\"until\":\"2099-01-01T00:00:00Z\"",
                "3|\"domain\":\"brand.example\",\"url\"|\"domain\":\"a/b\",\"url\"",
                "4|countries=DE|countries=Germany",
                "4|countries=DE|countries=DE&planets=Mars",
                "4|DE&url=|DE&to=",
                "4|name=de|name",
                "4|name=de|name=a",
                "4|weight=7|weight=0",
                "4|https://example.com/de|javascript:alert(1)",
                "4|https://example.com/over|data:text/html,x",
                "4|https://example.com/app|https://{path}.example.com/",
                "4|\"code\":\"app\"|\"code\":\"a/b/c/d/e\"",
                "4|\"confirm\":\"true\"|\"confirm\":\"false\"",
                "4|\"keepStats\":true|\"keepStats\":false",
                "4|\"de\":2|\"de\":3",
                "4|\"de\":2|\"default\":2",
                "7|\"links\":4|\"links\":4,\"counts\":{\"variants\":{\"a\":1}}"
            })
    void entryThatBreaksTheCoresRulesIsReportedAsDamaged(long line, String good, String damaged) {
        RowProblem first = importText(BACKUP.replace(good, damaged)).problems().get(0);

        assertThat(first.line()).isEqualTo(line);
        assertThat(first.detail()).contains("damaged");
    }
}
