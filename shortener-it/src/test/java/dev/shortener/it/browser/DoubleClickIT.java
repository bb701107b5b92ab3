package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WrapsDriver;
import org.openqa.selenium.interactions.Actions;

/** Two real clicks on a visitor's page, without JavaScript, that reach two instances. */
@ExtendWith(Instances.Shared.class)
class DoubleClickIT {
    private static Browser browser;
    private static Destination site;

    @BeforeAll
    static void open() throws IOException {
        site = new Destination();
        browser = new Browser(false);
    }

    @AfterAll
    static void close() {
        browser.close();
        site.close();
    }

    @Test
    void oneTimeLinkWithAPasswordOpens(Instances instances) throws IOException {
        passwordPageLandsAndCountsOnce(200, 1, instances);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"80, 1", "400, 1", "200, 100"})
    void passwordPageLandsAndCountsOnce(int millisApart, int maxVisits, Instances instances) throws IOException {
        String code = instances
                .create(Map.of("url", site.url("/secret"), "password", "right", "maxVisits", maxVisits))
                .text("code");
        try (SlowBalancer balancer = new SlowBalancer(instances.atRoot.client(), instances.underPath.client())) {
            browser.go(balancer.url("/" + code));
            browser.type("Password", "right");

            clickTwice(millisApart);

            assertLandedOnce(balancer, instances, code);
        }
    }

    @Test
    void personTakenForABotGetsInFromTheNeutralPage(Instances instances) throws IOException {
        String code = instances
                .create(Map.of("url", site.url("/secret"), "maxVisits", 1))
                .text("code");
        try (SlowBalancer balancer =
                new SlowBalancer(asBot(instances.atRoot.client()), asBot(instances.underPath.client()))) {
            browser.go(balancer.url("/" + code));
            assertThat(browser.text("h1")).isEqualTo("Open this link?");

            clickTwice(200);

            assertLandedOnce(balancer, instances, code);
        }
    }

    private static void clickTwice(int millisApart) {
        WebElement button = browser.find("button");
        new Actions(((WrapsDriver) button).getWrappedDriver())
                .moveToElement(button)
                .click()
                .pause(Duration.ofMillis(millisApart))
                .click()
                .perform();
    }

    private static void assertLandedOnce(SlowBalancer balancer, Instances instances, String code) {
        browser.until(() -> browser.all("form").isEmpty());
        assertThat(balancer.posts()).isEqualTo(2);
        assertThat(browser.url()).isEqualTo(site.url("/secret"));
        assertThat(instances.link(code).text("visitors")).isEqualTo("1");
    }

    private static Client asBot(Client client) {
        return client.withHeader("User-Agent", "ExampleBot/1.0 (+https://example.com/bot)");
    }
}
