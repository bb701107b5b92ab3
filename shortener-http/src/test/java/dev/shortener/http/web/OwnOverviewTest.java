package dev.shortener.http.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkSum;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The time runs out only among millions of links, so the page is given that outcome here. */
class OwnOverviewTest {
    @Test
    void saysWhenTheTotalsOrTheTopLinksAreIncomplete() {
        assertThat(page(new LinkSum(2000, 1500, 7, true), new LinkPage(List.of(), null)))
                .contains(">2,000<")
                .doesNotContain("Not every link", "More may follow");
        assertThat(page(new LinkSum(2000, 1500, 7, false), new LinkPage(List.of(), "more")))
                .contains(">2,000+<", "the totals of your newest 2,000 links", "More may follow");
    }

    private static String page(LinkSum sum, LinkPage ranked) {
        Urls urls = new Urls("http://localhost", "");
        RecentLinks none = new RecentLinks(new Cookies(List.of(), urls));
        PageFrame frame = new PageFrame(urls, new Formats(ZoneOffset.UTC), Instant.now(), "", none, null, false, null);
        return Templates.render(
                "ownOverview", Map.of("frame", frame, "sum", sum, "ranked", ranked, "newest", List.of()));
    }
}
