package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.link.Link;
import dev.shortener.stats.Subject;
import dev.shortener.stats.TopLinks;
import dev.shortener.visit.Visitor;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A search is cut short only among tens of thousands of links, so the card is given its outcome here. */
class TopLinksCardTest {
    private final Urls urls = new Urls("http://localhost", "");
    private final RecentLinks none = new RecentLinks(new Cookies(List.of(), urls));
    private final PageFrame frame =
            new PageFrame(urls, new Formats(ZoneOffset.UTC), Instant.now(), "", none, null, false, null);

    @Test
    void saysWhenTheSearchWasCutShortEvenIfItFoundNothing() {
        try (Shortener shortener =
                Shortener.builder().baseUrl("http://localhost").build()) {
            Link link = shortener.shorten("https://example.com/").link();
            shortener.visit(link.code(), Visitor.person().build());
            PageReport report = PageReport.read(shortener.statistics(), ReportAddress.of(frame, Subject.service()));
            List<TopLinks.Place> places = List.of(new TopLinks.Place(link, 1));

            assertThat(card(report, new TopLinks(places, true)))
                    .contains("example.com")
                    .doesNotContain("may be missing");
            assertThat(card(report, new TopLinks(places, false))).contains("example.com", "may be missing");
            assertThat(card(report, new TopLinks(List.of(), false))).contains("may be missing");
        }
    }

    private static String card(PageReport report, TopLinks top) {
        return Templates.render("topLinks", Map.of("report", report, "top", top));
    }
}
