package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Another site's page has the browser load a short URL ahead of the click. */
@ExtendWith(Instances.Shared.class)
class PrefetchIT {
    private static Browser browser;
    private static Destination site;

    @BeforeAll
    static void open() throws IOException {
        site = new Destination();
        browser = new Browser(true);
    }

    @AfterAll
    static void close() {
        browser.close();
        site.close();
    }

    @ParameterizedTest
    @CsvSource({"prefetch, false", "prefetch, true", "prerender, false", "prerender, true", "link, true"})
    void clickAsksAgainAndIsCounted(String how, boolean oneTime, Instances instances) {
        Map<String, Object> fields = new HashMap<>(Map.of("url", site.url("/target")));
        if (oneTime) {
            fields.put("maxVisits", 1);
        }
        String code = instances.create(fields).text("code");
        // Chromium prerenders within one site only.
        String shortUrl = "http://127.0.0.1:" + instances.atRoot.port() + "/" + code;
        browser.go(site.url("/news"));
        if (Make.chosen() == Make.FIREFOX && !how.equals("link")) {
            assumeTrue(
                    Boolean.TRUE.equals(browser.run("return HTMLScriptElement.supports('speculationrules')")),
                    "This Firefox has no speculation rules.");
        }

        browser.run("""
                const [how, url] = ["%s", "%s"];
                const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields));
                add("a", {href: url, text: "Read more"});
                if (how === "link") add("link", {rel: "prefetch", href: url});
                else add("script", {type: "speculationrules", text: JSON.stringify({[how]: [{urls: [url]}]})});
                """.formatted(how, shortUrl));
        browser.until(() -> count(instances, code, "bots") > 0);
        assertThat(count(instances, code, "visitors")).isZero();
        browser.follow("Read more");

        assertThat(browser.url()).isEqualTo(site.url("/target"));
        assertThat(count(instances, code, "visitors")).isEqualTo(1);
    }

    private static int count(Instances instances, String code, String what) {
        return instances
                .atRoot
                .admin()
                .get("/api/v1/links/" + code + "/stats")
                .json()
                .get(what)
                .asInt();
    }
}
