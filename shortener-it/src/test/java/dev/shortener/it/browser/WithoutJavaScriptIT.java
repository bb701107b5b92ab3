package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Instances.Shared.class)
class WithoutJavaScriptIT {
    @Test
    void shorteningAndManagingWork(Instances instances) throws IOException {
        instances.create(Map.of("url", "https://example.com/", "code", "plain-taken"));
        try (Browser browser = new Browser(false)) {
            browser.go(instances.baseUrl(Instances.BASE_PATH));
            browser.type("Long URL", "example.com/without-script");
            browser.click("Custom code, expiry and more");
            browser.type("Custom code", "plain-taken");
            browser.type("Password", "typed once");
            browser.follow("Shorten with these options");

            assertThat(browser.text("#code-note")).contains("is taken");
            browser.until(() -> "code".equals(browser.run("return document.activeElement.id")));
            assertThat(browser.value("Long URL")).isEqualTo("example.com/without-script");
            browser.type("Custom code", "");
            browser.follow("Shorten with these options");
            String privateLink = browser.value("Private link for managing it");
            assertThat(browser.find("[data-copy]").isDisplayed()).isFalse();

            browser.reload();
            assertThat(browser.value("Private link for managing it")).isEqualTo(privateLink);
            var links = instances
                    .atRoot
                    .admin()
                    .get("/api/v1/links?q=without-script")
                    .json()
                    .get("links");
            assertThat(links).hasSize(1);
            assertThat(links.get(0).get("keepStats").asBoolean()).isTrue();
            assertThat(links.get(0).get("passwordProtected").asBoolean()).isTrue();

            browser.follow("Statistics and settings");
            assertThat(browser.text("#visits")).isEqualTo("0");

            browser.forgetCookies();
            browser.go(privateLink);
            browser.type("Private link or token", privateLink);
            browser.follow("Open");
            assertThat(browser.text("#target")).isEqualTo("https://example.com/without-script");
        }
    }
}
