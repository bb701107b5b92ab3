package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What only a browser does to a form: going back, pressing twice, folding, checking and opening tabs. */
@ExtendWith(Instances.Shared.class)
@ParameterizedClass(name = "JavaScript: {0}")
@ValueSource(booleans = {true, false})
@Tag("slow")
class FormsInABrowserIT {
    private static Browser browser;

    private final boolean scripts;
    private final Instances instances;
    private final String base;
    private final String code = "form-" + UUID.randomUUID();

    FormsInABrowserIT(boolean scripts, Instances instances) {
        this.scripts = scripts;
        this.instances = instances;
        this.base = instances.baseUrl("");
    }

    @BeforeParameterizedClassInvocation
    static void open(boolean scripts) throws IOException {
        browser = new Browser(scripts);
    }

    @AfterParameterizedClassInvocation
    static void close() {
        browser.close();
    }

    @AfterEach
    void forget() {
        browser.forgetCookies();
    }

    @Test
    void anOldValueThatIsPutBackAfterGoingBackIsSaved() {
        instances.create(Map.of("url", "https://example.com/", "code", code, "title", "Old"));
        browser.signIn(base, Service.ADMIN_KEY);
        browser.go(base + "/ui/link/edit?code=" + code);
        browser.markPage();
        browser.type("Title", "New");
        browser.follow("Save changes");

        // Pages are no-store. Chromium caches such a page until a cookie changes, and Firefox never does.
        boolean cached = browser.back();
        assertThat(cached).as("from the back/forward cache").isEqualTo(Make.chosen() == Make.CHROMIUM);
        assertThat(browser.value("Title")).isEqualTo("New");
        assertThat(browser.all("form[aria-busy]")).isEmpty();
        browser.type("Title", "Old");
        browser.follow("Save changes");
        if (cached && !scripts) {
            assertThat(browser.text("#title-note")).contains("this was changed to “New”");
            browser.follow("Save changes");
        }

        assertThat(browser.text("[role=status]")).isEqualTo("Your changes are saved.");
        assertThat(instances.link(code).text("title")).isEqualTo("Old");
    }

    @Test
    void pressingAgainWhenTheAnswerIsLateGivesTheLinkAndItsPrivateLink() throws IOException {
        try (SlowLine line = new SlowLine(instances.atRoot)) {
            browser.go(line.url());
            browser.type("Long URL", "https://example.com/twice");
            browser.click("Custom code, expiry and more");
            browser.type("Custom code", code);
            line.loseNextAnswer();
            browser.run("document.querySelector('.paste button').click()");
            browser.until(() -> !line.isLosing());
            assertThat(instances.link(code).status()).isEqualTo(200);
            assertThat(browser.all("form[aria-busy] .sending")).hasSize(scripts ? 1 : 0);

            browser.follow("Shorten");

            String token =
                    URI.create(browser.value("Private link for managing it")).getFragment();
            assertThat(instances
                            .atRoot
                            .client()
                            .withKey(token)
                            .get("/api/v1/links/" + code)
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void withScriptsAFormThatWaitsForItsAnswerTakesNoCorrectionUntilItIsStopped() throws IOException {
        try (SlowLine line = new SlowLine(instances.atRoot)) {
            browser.go(line.url());
            browser.type("Long URL", "https://example.com/" + code);
            line.loseNextAnswer();
            browser.click("Shorten");
            browser.until(() -> !line.isLosing());

            browser.clickAndPress("Long URL", Keys.END + "-early");
            assertThat(browser.value("Long URL")).endsWith(scripts ? code : "-early");
            assertThat(browser.all("form[aria-busy]")).hasSize(scripts ? 1 : 0);

            browser.clickAndPress("Long URL", Keys.ESCAPE);
            browser.clickAndPress("Long URL", Keys.END + "-late");
            assertThat(browser.value("Long URL")).endsWith("-late");
            assertThat(browser.all("form[aria-busy]")).isEmpty();
        }
    }

    @Test
    void theOptionsOfTheLastLinkDoNotApplyAfterGoingBack() {
        browser.go(base);
        browser.markPage();
        browser.type("Long URL", "https://example.com/first");
        browser.click("Custom code, expiry and more");
        browser.type("Visit limit", "1");
        browser.field("Forward the query").click();
        browser.click("Custom code, expiry and more");
        browser.follow("Shorten");

        boolean cached = browser.back();
        browser.type("Long URL", "https://example.com/" + code);
        browser.follow("Shorten");

        var link =
                instances.atRoot.admin().get("/api/v1/links?q=" + code).json().at("/links/0");
        assertThat(cached)
                .as("from the back/forward cache, though making a link changes a cookie")
                .isFalse();
        assertThat(link.get("forwardQuery").asBoolean()).isFalse();
        assertThat(link.get("maxVisits").isNull()).isTrue();
    }

    @Test
    void optionsThatComeBackWithACachedPageAreUnfolded() {
        browser.go(base);
        browser.go(base + "/ui");
        browser.markPage();
        browser.click("Custom code, expiry and more");
        browser.type("Visit limit", "1");
        browser.click("Custom code, expiry and more");
        browser.follow("Sign in");

        boolean cached = browser.back();

        assertThat(cached).as("from the back/forward cache").isEqualTo(Make.chosen() == Make.CHROMIUM);
        assertThat(browser.value("Visit limit")).isEqualTo(cached ? "1" : "");
        assertThat(browser.all("details[open]")).hasSize(cached && scripts ? 1 : 0);
    }

    @Test
    void aDateWithoutATimeComesIntoSightWhenItStopsTheForm() {
        browser.go(base);
        browser.type("Long URL", "https://example.com/");
        browser.click("Custom code, expiry and more");
        browser.field("Expires (Asia/Tokyo)").sendKeys("0101");
        browser.click("Custom code, expiry and more");
        assertThat(browser.all("details[open]")).isEmpty();

        browser.click("Shorten");

        browser.until(() -> "expiresAt".equals(browser.run("return document.activeElement.id")));
        assertThat(browser.run("return document.activeElement.checkVisibility()"))
                .isEqualTo(true);
    }

    @Test
    void aHugePasteIsNotSentAndTheFormSaysWhy() {
        browser.go(base);
        browser.markPage();
        browser.run("document.getElementById('url').value = 'https://example.com/' + 'x'.repeat(1100000)");

        browser.click("Shorten");

        assertThat(browser.text(".too-long")).contains("far too long");
        assertThat(browser.field("Long URL").getDomAttribute("title")).contains("40,000 characters");
        assertThat(browser.all("[pattern]:not([title])")).isEmpty();
        assertThat(browser.all("html[data-marked]")).hasSize(1);
    }

    @Test
    void anEditOutlastsTheSignIn() {
        instances.create(Map.of("url", "https://example.com/", "code", code));
        browser.signIn(base, Service.ADMIN_KEY);
        browser.go(base + "/ui/link/edit?code=" + code);
        browser.type("Title", "Typed \uFFFD once");
        browser.forgetCookie("shortener_session");
        browser.follow("Save changes");

        browser.type("API key or private link", Service.ADMIN_KEY);
        browser.follow("Save changes");

        assertThat(browser.text("h1")).isEqualTo("Typed \uFFFD once");
    }

    @Test
    void goingBackAfterADeleteAsksForNoKey() {
        browser.go(base);
        browser.type("Long URL", "https://example.com/");
        browser.follow("Shorten");
        browser.follow("Statistics and settings");
        browser.follow("Edit");
        browser.follow("Delete…");
        browser.follow("Delete the link");

        browser.back();
        browser.reload();

        assertThat(browser.text("main")).contains("No link has this code", "Go to the start");
    }
}
