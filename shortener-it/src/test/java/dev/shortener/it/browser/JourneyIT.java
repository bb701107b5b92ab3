package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Instances.Shared.class)
class JourneyIT {
    @ParameterizedTest(name = "under the base path \"{0}\"")
    @ValueSource(strings = {"", Instances.BASE_PATH})
    void someoneShortensFollowsReadsEditsUnlocksSearchesAndDeletes(String basePath, Instances instances)
            throws IOException {
        String base = instances.baseUrl(basePath);
        try (Destination site = new Destination();
                Browser browser = new Browser(true)) {
            browser.go(base + "/");
            browser.type("Long URL", site.url("/first?a=1"));
            browser.follow("Shorten");
            String shortUrl = browser.find("#short-url").getDomProperty("href");
            String privateLink = browser.value("Private link for managing it");
            String token = URI.create(privateLink).getFragment();
            assertThat(shortUrl).startsWith(base + "/");
            assertThat(browser.find(".qr img").getDomProperty("naturalWidth")).isEqualTo("1024");
            browser.click("Copy link");
            browser.until(() -> browser.text(".button.primary").equals("Copied"));

            browser.forgetCookies();
            for (int i = 0; i < 2; i++) {
                browser.go(shortUrl);
                assertThat(browser.url()).isEqualTo(site.url("/first?a=1"));
            }

            browser.go(privateLink);
            browser.until(() -> browser.text("#visits").equals("2"));
            assertThat(browser.url()).doesNotContain(token);
            assertThat(browser.text("#unique")).isEqualTo("1");
            readsTheChart(browser, 30);
            browser.follow("Hour");
            readsTheChart(browser, 48);
            browser.choosePeriod("Last month");
            assertThat(browser.text("#over-time")).contains("No visits in this period");

            String title = "Journey " + token.substring(0, token.indexOf('.'));
            browser.follow("Edit");
            browser.type("Target", site.url("/second"));
            browser.type("Title", title);
            browser.type("Password", "open sesame");
            browser.follow("Save changes");
            browser.follow("History");
            assertThat(browser.text(".history"))
                    .contains(
                            site.url("/first?a=1"),
                            site.url("/second"),
                            "by someone with its private link",
                            "A password was set.");
            browser.follow(site.url("/second"));
            assertThat(browser.complaints()).isEmpty();

            browser.go(shortUrl);
            browser.type("Password", "wrong");
            browser.follow("Open the link");
            assertThat(browser.text(".error")).contains("not the password");
            browser.type("Password", "open sesame");
            browser.follow("Open the link");
            assertThat(browser.url()).isEqualTo(site.url("/second"));
            // Chromium notes the status of any page that is not a 2xx, and the password form is a 401.
            assertThat(browser.complaints()).allMatch(line -> line.startsWith(shortUrl) && line.contains("401"));

            browser.go(base + "/ui/links");
            browser.type("API key", Service.ADMIN_KEY);
            browser.follow("Sign in");
            browser.find("#q").sendKeys(title);
            browser.follow("Search");
            assertThat(browser.all("#results li")).hasSize(1);
            browser.follow(title);
            assertThat(browser.text("#visits")).isEqualTo("3");
            browser.follow("Edit");
            browser.follow("Delete…");
            browser.follow("Delete the link");
            assertThat(browser.text("[role=status]")).isEqualTo("The link is deleted.");
            for (String section : List.of("Overview", "Tags", "Keys", "Data", "Sign out")) {
                browser.follow(section);
            }
            assertThat(browser.complaints()).isEmpty();

            browser.go(shortUrl);
            assertThat(browser.text("h1")).isEqualTo("This link leads nowhere");
            assertThat(site.referrers()).isEmpty();
            assertThat(instances.atRoot.output() + instances.underPath.output()).doesNotContain(token, "open sesame");
        }
    }

    private static void readsTheChart(Browser browser, int bars) {
        browser.until(() -> Boolean.TRUE.equals(browser.run("""
                const canvas = document.querySelector("#chart canvas");
                const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
                let inBarColour = 0;
                for (let i = 0; i < pixels.length; i += 4) inBarColour += pixels[i + 2] - pixels[i] > 100;
                return inBarColour > 100;
                """)));
        browser.click("Show as a table");
        assertThat(browser.all("#views tbody tr")).hasSize(bars);
        assertThat(browser.text("#chart-summary")).startsWith("2 visits").contains("Asia/Tokyo");
    }
}
