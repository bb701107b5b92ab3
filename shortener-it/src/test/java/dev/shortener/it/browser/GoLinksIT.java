package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The pages that a short URL itself shows: the offer to make it, its preview and its confirmation. */
@ExtendWith(Instances.Shared.class)
@Tag("slow")
class GoLinksIT {
    private static final String OFFER = "Make this link";

    @Test
    void someoneSignedInMakesAnUnknownCodeAndPreviewsIt() throws IOException {
        int port = Service.freePort();
        String base = "http://localhost:" + port + "/go";
        Map<String, String> settings = Map.of(
                "SHORTENER_PORT", Integer.toString(port), "SHORTENER_BASE_URL", base, "SHORTENER_ANONYMOUS", "none");
        try (Destination site = new Destination();
                Service service = Service.start(
                        Map.of("SHORTENER_STORE", "memory", "SHORTENER_REDIRECTS_NOT_FOUND", site.url("/lost")),
                        settings);
                Browser browser = new Browser(true)) {
            browser.go(base + "/team/план");
            assertThat(browser.url()).isEqualTo(site.url("/lost"));

            browser.signIn(base, Service.ADMIN_KEY);
            browser.go(base + "/no code");
            assertThat(browser.url()).isEqualTo(site.url("/lost"));
            browser.go(base + "/team/план");
            browser.follow(OFFER);
            browser.find("[name=url]").sendKeys(site.url("/plan"));
            browser.follow("Shorten");

            browser.go(base + "/team/план+");
            assertThat(browser.text("#target")).isEqualTo(site.url("/plan"));
            browser.follow("Open the link");
            assertThat(browser.url()).isEqualTo(site.url("/plan"));

            Reply refused = service.client().get("/team/%D0%BF%D0%BB%D0%B0%D0%BD+");
            assertThat(refused.status()).isEqualTo(401);
            assertThat(refused.body()).contains("leave out the +").doesNotContain("/plan");
        }
    }

    @Test
    void offerNeedsALiveSessionThatMayCreate(Instances instances) throws IOException {
        Client client = instances.atRoot.client().withHeader("Accept", "text/html");
        assertThat(client.withHeader("Cookie", "shortener_session=made-up")
                        .get("/unmade")
                        .body())
                .contains("This link leads nowhere");

        String base = instances.baseUrl("");
        try (Browser browser = new Browser(false)) {
            browser.signIn(base, instances.key("read").text("key"));
            browser.go(base + "/unmade");
            assertThat(browser.text("main")).contains("This link leads nowhere");

            browser.forgetCookies();
            browser.signIn(base, instances.key("create").text("key"));
            browser.go(base + "/unmade");
            assertThat(browser.text("main")).contains(OFFER);
        }
    }

    @Test
    void confirmationKeepsThePathTheQueryAndTheReferrer(Instances instances) throws IOException {
        try (Destination site = new Destination();
                Browser browser = new Browser(true)) {
            Map<String, ?> rule =
                    Map.of("url", site.url("/referred"), "when", Map.of("referrers", List.of("127.0.0.1")));
            Reply link = instances.create(Map.of(
                    "url",
                    site.url("/plain"),
                    "rules",
                    List.of(rule),
                    "confirm",
                    true,
                    "forwardPath",
                    true,
                    "forwardQuery",
                    true));

            browser.go(site.url("/"));
            browser.run("location.href = '" + link.text("shortUrl") + "/a/b?c=d'");
            browser.until(() -> browser.text("h1").equals("Open this link?"));
            assertThat(instances.link(link.text("code")).text("visitors")).isEqualTo("0");
            browser.follow("Open the link");

            assertThat(browser.url()).isEqualTo(site.url("/referred/a/b?c=d"));
            assertThat(instances.link(link.text("code")).text("visitors")).isEqualTo("1");
        }
    }
}
