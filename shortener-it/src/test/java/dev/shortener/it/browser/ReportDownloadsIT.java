package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The CSV links of the pages, followed with the page's own cookies. */
@ExtendWith(MonthsOfVisits.Shared.class)
class ReportDownloadsIT {
    private static final String FORMULA_AS_TEXT = "\"'" + MonthsOfVisits.FORMULA.replace("\"", "\"\"") + "\"";

    private final MonthsOfVisits site;
    private final Tab admin;

    ReportDownloadsIT(MonthsOfVisits site) {
        this.site = site;
        this.admin = Tab.signedIn(site.service(), Service.ADMIN_KEY);
    }

    @Test
    void aBreakdownDownloadsAsItIsShown() {
        assertThat(rows(admin, "overview?period=last-month", "table=sites"))
                .containsExactly(
                        "\"sites\",\"Facebook\",5,\"\"",
                        "\"sites\",\"X\",4,\"\"",
                        "\"sites\"," + FORMULA_AS_TEXT + ",1,\"\"");
        assertThat(rows(admin, "tag?name=spring&period=last-month&site=Facebook", "table=countries"))
                .containsExactly("\"countries\",\"DE\",3,\"Germany\"", "\"countries\",\"FR\",2,\"France\"");
    }

    @Test
    void theChartDownloadsWithOnlyTheDaysOfThePeriod() {
        String page = "overview?by=month&from=" + site.lastMonth().atDay(6);

        assertThat(rows(admin, page, "table=views"))
                .containsExactly(
                        "\"" + site.lastMonth().atDay(6) + "\",4",
                        "\"" + site.today().withDayOfMonth(1) + "\",9");
    }

    @Test
    void theTopLinksDownloadWithThePeriodsVisits() {
        List<String> rows = rows(admin, "overview?period=last-month", "table=top-links");

        assertThat(rows).hasSize(3);
        assertThat(rows.get(0)).startsWith("\"sale\"").endsWith(",6," + FORMULA_AS_TEXT);
    }

    @Test
    void theListDownloadsWhatItsSearchFinds() {
        assertThat(rows(admin, "links", "links/csv")).hasSize(3);
        assertThat(rows(admin, "links?q=sale&tag=spring", "links/csv"))
                .singleElement()
                .asString()
                .contains(FORMULA_AS_TEXT);
    }

    @Test
    void aTokenDownloadsItsLinksTablesAndNoOthers() {
        Tab holder = new Tab(site.service().client());
        holder.submit("/ui/open", "token", site.saleToken());

        assertThat(rows(holder, "link?code=sale&period=last-month", "table=variants"))
                .containsExactly("\"variants\",\"default\",4,\"\"", "\"variants\",\"French\",2,\"\"");
        for (String other : List.of("link/csv?code=guide", "overview/csv", "tag/csv?name=spring", "links/csv")) {
            assertThat(holder.get("/ui/" + other).header("Location")).as(other).startsWith("/ui/sign-in");
        }
    }

    @Test
    void aCreateKeyDownloadsNothingOfOthers() {
        String key = site.service()
                .admin()
                .post("/api/v1/keys", "{\"name\": \"Maker\", \"role\": \"create\"}")
                .text("key");
        Tab maker = Tab.signedIn(site.service(), key);

        assertThat(maker.get("/ui/links/csv").body().lines()).as("the headings").hasSize(1);
        for (String other : List.of("link/csv?code=sale", "overview/csv?table=top-links", "tag/csv?name=spring")) {
            assertThat(maker.get("/ui/" + other).status()).as(other).isEqualTo(403);
        }
    }

    /** Follows the page's link that has this in its address, and returns the sheet's rows below the headings. */
    private static List<String> rows(Tab tab, String page, String inAddress) {
        Matcher link = Pattern.compile("href=\"([^\"]*" + inAddress + "[^\"]*)")
                .matcher(tab.get("/ui/" + page).body());
        assertThat(link.find()).as("a link with %s on %s", inAddress, page).isTrue();
        Reply sheet = tab.get(link.group(1).replace("&amp;", "&"));
        assertThat(sheet.header("Content-Type")).startsWith("text/csv");
        assertThat(sheet.header("Content-Disposition")).startsWith("attachment");
        assertThat(sheet.body()).startsWith("\ufeff");
        return sheet.body().lines().skip(1).toList();
    }
}
