package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Service;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

@ExtendWith(Instances.Shared.class)
class StatisticsPagesIT {
    private static final int DAYS = 900;
    private static final String REFERRER = "a-long-name-of-a-mailing-list.campaigns.eu-central.mail.example.com";

    private static Browser browser;
    private static String pages;
    private static LocalDate today;

    /** The tag "daily" has a visit on each of the last days. */
    @BeforeAll
    static void signIn(Instances instances) throws IOException {
        today = LocalDate.now(ZoneId.of("Asia/Tokyo"));
        Map<Row, Long> rows = new HashMap<>(Map.of(new Row(Dimension.REFERRER, REFERRER), (long) DAYS));
        rows.put(new Row(Dimension.BROWSER, "Firefox"), DAYS - 1L);
        rows.put(new Row(Dimension.BROWSER, Dimension.OTHER), 1L);
        for (int i = 0; i < DAYS; i++) {
            rows.put(new Row(Dimension.DAY, today.minusDays(i).toString()), 1L);
        }
        try (Store store = instances.site.open()) {
            store.stats().restore(Scope.tag("daily"), new Counts(DAYS, 0, rows), 0, Instant.now());
        }
        pages = instances.baseUrl("") + "/ui/";
        browser = new Browser(true);
        browser.go(pages + "tags");
        browser.type("API key", Service.ADMIN_KEY);
        browser.follow("Sign in");
    }

    @AfterAll
    static void close() {
        browser.close();
    }

    @Test
    void datesHaveTheSameVisitsByDayWeekAndMonth() {
        browser.go(pages + "tag?name=daily");
        browser.choosePeriod("Last month");
        String lastMonth = browser.text("#chart-summary");
        assertThat(lastMonth).startsWith(YearMonth.from(today).minusMonths(1).lengthOfMonth() + " visits, 1 ");
        browser.follow("Week");
        assertThat(browser.text("#chart-summary")).isEqualTo(lastMonth);

        LocalDate from = today.minusMonths(4).withDayOfMonth(17);
        for (String by : List.of("day", "week", "month")) {
            browser.go(pages + "tag?name=daily&by=" + by + "&from=" + from + "&to=" + from.plusDays(49));
            assertThat(browser.text("#chart-summary")).startsWith("50 visits, 17 ");
        }
        browser.click("Show as a table");
        assertThat(browser.text("#views tbody th")).matches("17 \\w+ \\d{4} to \\d\\d \\w+ \\d{4}");
    }

    @Test
    void visitsFromBeforeTheDetailHaveNamesForAllTimeAndAreExplainedInAPeriod() {
        browser.go(pages + "tag?name=daily");
        assertThat(browser.text("#chart-summary")).startsWith("900 visits");
        assertThat(browser.text("#sites")).contains(REFERRER);
        assertThat(browser.all("#without-detail")).isEmpty();

        browser.go(pages + "tag?name=daily&from=" + today.minusDays(19) + "&to=" + today.minusDays(10));
        assertThat(browser.text("#sites")).contains("Unknown").doesNotContain(REFERRER);
        assertThat(browser.text("#without-detail")).contains("10 earlier visits count as Unknown");
        assertThat(browser.text("#change")).startsWith("No change from 10");

        browser.go(browser.url() + "&country=DE");
        assertThat(browser.text("#without-detail")).contains("10 earlier visits count as Unknown");
        assertThat(browser.all("#change"))
                .as("a change that the filter cannot know")
                .isEmpty();
    }

    @Test
    void otherIsNoFilter() {
        browser.go(pages + "tag?name=daily");

        assertThat(browser.text("#browsers")).contains("Other");
        assertThat(browser.all("#browsers li a"))
                .extracting(WebElement::getText)
                .containsExactly("Firefox");
    }

    @Test
    void chartOverYearsNamesThemOnItsAxis() {
        browser.go(pages + "tag?name=daily&by=week&from=" + today.minusYears(2));

        assertThat(browser.find("#views tbody tr").getDomAttribute("data-tick")).endsWith(" " + (today.getYear() - 2));
    }

    @Test
    void phoneShowsAWholeReferrerAndEvenDateControls() {
        browser.resize(360, 800);
        try {
            browser.go(pages + "tag?name=daily");
            browser.find("#dates summary").click();

            // Firefox makes no window narrower than 500 pixels, which still gets the layout for phones.
            assertThat(browser.run("return innerWidth")).isEqualTo(Make.chosen() == Make.FIREFOX ? 500L : 360L);
            assertThat(browser.text(".bars bdi")).isEqualTo(REFERRER);
            assertThat(browser.run("""
                    return [document.documentElement, document.querySelector(".bars bdi")]
                        .every(box => box.scrollWidth <= box.clientWidth)""")).isEqualTo(true);
            Rectangle button = browser.find(".range .button").getRect();
            Rectangle from = browser.field("From").getRect();
            Rectangle to = browser.field("To").getRect();
            assertThat(to.y).isEqualTo(from.y);
            assertThat(from.x).isEqualTo(button.x);
            assertThat(to.x + to.width).isBetween(button.x + button.width - 1, button.x + button.width + 1);
        } finally {
            browser.resize(1280, 1600);
        }
    }

    @Test
    void overviewDoesNotCallALinkActiveThatHasNotStarted(Instances instances) {
        instances.create(Map.of("url", "https://example.com/", "startsAt", today.plusYears(1) + "T00:00:00Z"));

        browser.go(pages + "overview");

        assertThat(browser.text(".tiles")).doesNotContain("Active");
        assertThat(browser.text("div:has(> #active) dt")).isEqualTo("Unexpired links");
    }

    @Test
    void aCreateKeysOverviewCallsOnlyLinksActiveThatRedirect(Instances instances) {
        String key = instances.key("create").text("key");
        Client maker = instances.atRoot.client().withKey(key);
        String link = "{\"url\": \"example.com\", %s}";
        maker.post("/api/v1/links", link.formatted("\"title\": \"Open\""));
        maker.post("/api/v1/links", link.formatted("\"startsAt\": \"" + today.plusYears(1) + "T00:00:00Z\""));
        String once =
                maker.post("/api/v1/links", link.formatted("\"maxVisits\": 1")).text("code");
        instances.atRoot.client().form("/" + once, "form=" + UUID.randomUUID());

        assertThat(Tab.signedIn(instances.atRoot, key).get("/ui/overview").body())
                .contains("id=\"visits\">1<", "id=\"active\">1<", "id=\"links\">3<");
    }

    @Test
    void importedVisitsAreExplainedAndTheirTagCanBeRemovedOnceItIsEmpty(Instances instances) {
        Client admin = instances.atRoot.admin();
        String sheet = "code,url,tags,visits\nmoved-in,https://example.com/,old/list,40\n";
        assertThat(admin.post("/api/v1/import", sheet).status()).isEqualTo(200);

        browser.go(pages + "tag?name=old%2Flist");
        assertThat(browser.text("#over-time"))
                .contains("40 imported visits with no date")
                .doesNotContain("No visits in this period");
        assertThat(browser.text("main")).doesNotContain("Remove this tag");
        assertThat(admin.delete("/api/v1/tags?tag=old%2Flist").body()).contains("moved-in still has this tag");

        admin.delete("/api/v1/links/moved-in");
        browser.reload();
        browser.follow("Remove this tag…");
        assertThat(browser.text("main")).contains("old/list", "40 visits");
        browser.follow("Remove the tag");

        assertThat(browser.text("main"))
                .contains("The tag is removed.", "daily")
                .doesNotContain("old/list");
        assertThat(admin.delete("/api/v1/tags?tag=old%2Flist").status()).isEqualTo(204);
    }
}
