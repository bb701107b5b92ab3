package dev.shortener.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.link.Link;
import dev.shortener.transfer.ImportReport;
import dev.shortener.transfer.RowProblem;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonImportTest extends TransferCase {
    @Test
    void shlinksApiReplyKeepsItsLimitsAndSaysWhenItIsOnePageOfMany() {
        ImportReport report = importText("""
                {"shortUrls": {"data": [{"shortCode": "a", "shortUrl": "https://s.example/a", "longUrl": "URL", "tags": ["x,y"],
                  "meta": {"validSince": "2027-01-01T00:00:00+00:00", "validUntil": "2028-01-01T00:00:00+00:00", "maxVisits": 5},
                  "forwardQuery": true, "visitsSummary": {"total": 3, "nonBots": 2, "bots": 1}}],
                 "pagination": {"totalItems": 40}}}
                """.replace("URL", URL));

        assertThat(link("a"))
                .extracting(
                        Link::tags, Link::startsAt, Link::expire, Link::maxVisits, Link::forwardQuery, Link::visitors)
                .containsExactly(
                        List.of("x,y"),
                        Instant.parse("2027-01-01T00:00:00Z"),
                        Instant.parse("2028-01-01T00:00:00Z"),
                        5L,
                        true,
                        3L);
        assertThat(report.notes()).singleElement().asString().contains("other pages");
    }

    @Test
    void repliesOfDubAndYourlsMayFollowOneAnother() {
        importText("""
                [{"key": "a", "url": "URL", "archived": true, "password": null, "tags": [{"id": "1", "name": "q2"}]}]
                {"links": {"link_1": {"shorturl": "https://y.example/b", "url": "URL", "clicks": "7"}}}
                """.replace("URL", URL));

        assertThat(link("a").tags()).containsExactly("q2");
        assertThat(link("b").visitors()).isEqualTo(7);
    }

    @Test
    void protectedAndFlaggedLinksStayOutAndAreNamedByLineAndCode() {
        ImportReport report = importText("""
                {"links": [
                {"slug": "a", "url": "URL", "password": "false"},
                {"slug": "b", "url": "URL", "unsafe": true},
                {"slug": "c", "url": "URL", "password": {"hash": "x"}},
                {"address": "d", "link": "https://kutt.example/d"}]}
                """.replace("URL", URL));

        assertThat(codes()).isEmpty();
        assertThat(report.problems()).extracting(RowProblem::line).containsExactly(2L, 3L, 4L, 5L);
        assertThat(report.problems().get(0).detail()).startsWith("'a': ");
    }

    @Test
    void brokenJsonIsRefusedByItsPlaceAndNeverQuoted() {
        assertThatThrownBy(() -> importText("[\n{\"password\": hunter2}]"))
                .hasMessageContaining("line 2")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void endlessStringOrNestingIsRefused() {
        assertThatThrownBy(() -> importInto(shortener, repeating("[{\"url\":\"", "x".repeat(10_000), 1000, "")))
                .hasMessageContaining("too long");
        assertThatThrownBy(() -> importText("{\"data\":" + "[".repeat(100_000))).hasMessageContaining("too deep");
    }
}
