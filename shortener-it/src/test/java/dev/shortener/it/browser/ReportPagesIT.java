package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The date picker, the filters and the domain menu, each of which governs a whole page. */
@ExtendWith(MonthsOfVisits.Shared.class)
@Tag("slow")
class ReportPagesIT {
    private static MonthsOfVisits site;
    private static Browser browser;

    @BeforeAll
    static void signIn(MonthsOfVisits visits) throws IOException {
        site = visits;
        browser = new Browser(true);
        browser.signIn(site.service().url(), Service.ADMIN_KEY);
    }

    @AfterAll
    static void close() {
        browser.close();
    }

    @Test
    void aPageOpensOnAllTimeWithNoComparison() {
        browser.go(site.page("overview"));

        assertThat(browser.text("#dates summary")).isEqualTo("All time");
        assertThat(browser.text("#visits")).isEqualTo("27");
        assertThat(browser.text("#unique")).isEqualTo("8");
        assertThat(browser.text("#chart-summary"))
                .startsWith("27 visits, " + text(site.lastMonth().minusMonths(1).atDay(10)));
        assertThat(browser.all("#change, #without-detail")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"overview", "tag?name=spring"})
    void aPresetGovernsTheTileTheChartTheBreakdownsAndTheTopLinks(String page) {
        browser.go(site.page(page));
        browser.choosePeriod("Last month");

        assertThat(browser.text("#visits")).isEqualTo("10");
        assertThat(browser.text("#chart-summary")).startsWith("10 visits, " + text(site.lastMonth()));
        assertThat(bars(browser, "countries")).containsExactly("🇩🇪 Germany 7", "🇫🇷 France 2", "🇯🇵 Japan 1");
        assertThat(bars(browser, "browsers")).containsExactly("Firefox 10");
        assertThat(browser.all("#most-viewed .count b"))
                .extracting(WebElement::getText)
                .containsExactly("6", "3", "1");
        assertThat(browser.all("#unique, #newest .count"))
                .as("numbers for all time")
                .isEmpty();

        browser.follow(browser.find("#most-viewed .name")::click);
        assertThat(browser.text("h1")).isEqualTo(MonthsOfVisits.FORMULA);
        assertThat(browser.text("#dates summary")).isEqualTo("Last month");
        assertThat(browser.text("#visits")).isEqualTo("6");
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void theChangeIsFromThePeriodBeforeUnderTheSameFilters() {
        String monthBefore = " (" + text(site.lastMonth().minusMonths(1)) + ")";

        browser.go(site.page("overview?period=last-month"));
        assertThat(browser.text("#change")).isEqualTo("+25% from 8" + monthBefore);
        browser.go(site.page("overview?period=last-month&country=US"));
        assertThat(browser.text("#change")).isEqualTo("−100% from 6" + monthBefore);
        browser.go(site.page("overview?period=today"));
        assertThat(browser.text("#change"))
                .isEqualTo("+9 from 0 (" + text(site.today().minusDays(1)) + ")");
    }

    @Test
    void aSitesBarNarrowsThePageAndShowsItsHosts() {
        browser.go(site.page("overview?period=last-month"));
        assertThat(bars(browser, "sites")).containsExactly("Facebook 5", "X 4", MonthsOfVisits.FORMULA + " 1");

        browser.follow(() -> browser.clickAt("#sites li svg", 0.5));

        assertThat(browser.text("#visits")).isEqualTo("5");
        assertThat(browser.text("#chart-summary")).startsWith("5 visits");
        assertThat(bars(browser, "referrers")).containsExactly("l.facebook.com 3", "m.facebook.com 2");
        assertThat(browser.text("#most-viewed")).contains("cannot be filtered").doesNotContain("visits\n");
        browser.follow("m.facebook.com");
        assertThat(bars(browser, "countries")).containsExactly("🇫🇷 France 2");
        browser.follow("Remove all filters");
        assertThat(browser.text("#visits")).isEqualTo("10");
    }

    @Test
    void aChartsBarNarrowsTheDates() {
        YearMonth month = site.lastMonth();
        browser.go(site.page("overview?period=last-month&country=DE"));

        browser.follow(() -> browser.clickAt("#chart .u-over", 19.6 / (month.lengthOfMonth() + 0.2)));

        assertThat(browser.text("#days")).startsWith(text(month.atDay(20)) + " (");
        assertThat(browser.text("#visits")).isEqualTo("3");
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void todayIsByTheHourUntilItIsFiltered() {
        browser.go(site.page("overview?period=today"));
        assertThat(browser.text(".switch [aria-current]")).isEqualTo("Hour");
        assertThat(browser.text("#over-time")).contains("9 visits").doesNotContain("48 hours");

        browser.go(site.page("overview?period=today&by=hour&country=US"));
        assertThat(browser.text(".switch")).doesNotContain("Hour");
        assertThat(browser.text("#over-time")).contains("9 visits", "Hours cannot be filtered");
    }

    @Test
    void aDomainNarrowsTheOverviewTheTagsAndATagsPage() {
        browser.go(site.page("overview?period=last-month"));
        browser.find("#domain-menu summary").click();
        browser.follow(MonthsOfVisits.OTHER_DOMAIN);
        assertThat(browser.text("#visits")).isEqualTo("1");
        assertThat(browser.text(".columns")).contains("menu").doesNotContain("guide");
        browser.find("#domain-menu summary").click();
        browser.follow(browser.find("#domain-menu a:nth-child(2)")::click);
        assertThat(browser.text("#visits")).as("on the default domain").isEqualTo("9");

        browser.go(site.page("tags?domain=" + MonthsOfVisits.OTHER_DOMAIN));
        assertThat(browser.text(".tag-cards")).isEqualTo("spring\n1 visit");
        browser.follow(browser.find(".tag-cards a")::click);
        assertThat(bars(browser, "countries")).containsExactly("🇯🇵 Japan 1");
    }

    @Test
    void peoplesTextStaysTextAsAFilter() {
        browser.go(site.page("link?code=sale"));
        browser.follow(browser.find("#sites li:last-child a")::click);
        browser.choosePeriod("Last month");
        browser.find("#dates summary").click();
        browser.follow("Show these dates");

        assertThat(browser.text(".filter bdi")).isEqualTo(MonthsOfVisits.FORMULA);
        assertThat(browser.text("#visits")).isEqualTo("1");
        assertThat(browser.all("bdi b")).isEmpty();
    }

    @Test
    void thePickerAndTheBarsWorkByKeyboard() {
        browser.go(site.page("overview"));
        browser.find("#dates summary").sendKeys(Keys.ENTER);
        browser.press(Keys.TAB, Keys.ESCAPE);
        assertThat(browser.find(".presets").isDisplayed()).isFalse();

        browser.follow(() -> browser.press(Keys.ENTER, Keys.TAB, Keys.ENTER));
        assertThat(browser.text("#visits")).as("today").isEqualTo("9");
        browser.follow(() -> browser.find("#countries .sheet").sendKeys(Keys.TAB, Keys.ENTER));
        assertThat(browser.text(".filter")).contains("United States");
    }

    @Test
    void aTokenHolderNarrowsAndWidensALinksPageWithoutJavaScript() throws IOException {
        try (Browser plain = new Browser(false)) {
            plain.go(site.page("open"));
            plain.type("Private link or token", site.saleToken());
            plain.follow("Open");
            plain.follow(plain.find("#countries li:nth-child(1) a")::click);
            assertThat(plain.text(".filter")).contains("Germany");
            assertThat(plain.text("#visits")).isEqualTo("6");

            plain.choosePeriod("Last month");
            assertThat(plain.text("#visits")).isEqualTo("4");
            plain.follow(plain.find(".filter")::click);
            assertThat(plain.text("#visits")).isEqualTo("6");
            plain.follow("French");
            assertThat(bars(plain, "countries")).containsExactly("🇫🇷 France 2");

            plain.click("Show as a table");
            plain.follow(text(site.lastMonth().atDay(5)));
            plain.find("#dates summary").click();
            plain.field("To").clear();
            plain.follow("Show these dates");
            assertThat(plain.text("#days")).startsWith(text(site.lastMonth().atDay(5)) + " to " + text(site.today()));
            assertThat(plain.text("#visits")).isEqualTo("2");
            assertThat(plain.all("#domain-menu")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from=soon",
                "period=never",
                "by=year",
                "from=2020-02-01&to=2020-01-01",
                "from=0001-01-01",
                "from=%2B999999999-01-01",
                "from=2000-01-01&by=day"
            })
    void refusedDatesLeaveThePageOnAllTimeAndSayWhy(String query) {
        browser.go(site.page("overview?" + query));

        assertThat(browser.text("[role=alert]")).endsWith(". The page shows all time instead.");
        assertThat(browser.text("#visits")).isEqualTo("27");
    }

    @Test
    void decadesAreChartedByMonth() {
        browser.go(site.page("overview?from=1990-01-01"));

        assertThat(browser.text(".switch [aria-current]")).isEqualTo("Month");
        assertThat(browser.text("#chart-summary")).startsWith("27 visits, 1 Jan 1990");
    }

    /** Each bar's name and count. */
    private static List<String> bars(Browser in, String table) {
        return in.all("#" + table + " li").stream()
                .map(bar -> bar.getText().replaceAll("\\s+", " ").replaceFirst(" \\S+%$", ""))
                .toList();
    }

    private static String text(YearMonth month) {
        return text(month.atDay(1)) + " to " + text(month.atEndOfMonth());
    }

    private static String text(LocalDate day) {
        return DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US).format(day);
    }
}
