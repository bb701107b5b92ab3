package dev.shortener.http.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TopLinks;
import io.micronaut.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportSheetsTest {
    @Test
    void topLinksThatAreNotCompleteSaySoInAHeaderAndInTheFileName() {
        HttpResponse<?> sheet =
                ReportSheets.topLinks(Subject.service(), ReportQuery.all(), new TopLinks(List.of(), false));

        assertThat(sheet.header("Report-Complete")).isEqualTo("false");
        assertThat(sheet.header("Content-Disposition")).contains("shortener-top-links-incomplete.csv");
    }
}
