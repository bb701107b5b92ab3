package dev.shortener.it.browser;

import static dev.shortener.it.browser.ListedLinks.BRAND;
import static dev.shortener.it.browser.ListedLinks.LONG;
import static dev.shortener.it.browser.ListedLinks.names;
import static dev.shortener.it.browser.ListedLinks.shownIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Finding, selecting and tagging links in a browser that runs the pages' scripts. */
@ExtendWith(ListedLinks.Shared.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class LinkListIT {
    private static final String MARKUP = "<i class=injected>\"a, b\"</i>";

    private final ListedLinks links;
    private final Browser browser = new Browser(true);

    LinkListIT(ListedLinks links) throws IOException {
        this.links = links;
    }

    @BeforeAll
    void signIn() {
        browser.signIn(links.service.url(), Service.ADMIN_KEY);
    }

    @AfterEach
    void consoleIsQuiet() {
        assertThat(browser.complaints()).isEmpty();
    }

    @AfterAll
    void close() {
        browser.close();
    }

    @Test
    void filtersStayFoldedAwayLiveInTheAddressAndOutlastASort() {
        Client maker = links.service.client().withKey(links.key("Marketing", "create"));
        links.add(maker, "Filtered", 3, "https://www.shop.example/");
        links.create(links.admin, Map.of("url", "https://shop.example/", "tags", List.of("Filtered")));
        links.visit("Filtered1");
        browser.go(links.url("links"));
        assertThat(browser.field("Tag").isDisplayed()).isFalse();

        browser.click("Filters");
        browser.type("Tag", "fILT");
        awaitSuggestions("Filtered");
        browser.find("[role=option]").click();
        browser.type("Target host", "shop.example");
        browser.choose("Made by", "Marketing");
        browser.follow("Apply filters");
        assertThat(browser.url()).matches(".*/ui/links\\?tag=Filtered&creator=[\\w-]+&host=shop.example");
        assertThat(shownIn(browser)).isEqualTo(names("Filtered", 2, 0));

        browser.follow("Most visited");
        assertThat(shownIn(browser)).containsExactly("/Filtered1", "/Filtered2", "/Filtered0");
        browser.follow(() -> browser.all("#applied .filter").get(1).click());
        assertThat(shownIn(browser)).hasSize(4).startsWith("/Filtered1");
    }

    @Test
    void aPageThatCameShortFillsItselfInBothDirections() {
        String list = "links?tag=" + LONG + "&limit=100";
        assertThat(Tab.signedIn(links.service, Service.ADMIN_KEY)
                        .get("/ui/" + list)
                        .body())
                .contains("Still looking");

        browser.go(links.url(list));
        awaitFullPage();
        assertThat(shownIn(browser)).isEqualTo(names(LONG, 129, 30));

        browser.follow("Next");
        assertThat(shownIn(browser)).isEqualTo(names(LONG, 29, 0));
        assertThat(browser.all("[rel=next]")).isEmpty();

        browser.follow("Previous");
        awaitFullPage();
        assertThat(shownIn(browser)).isEqualTo(names(LONG, 129, 30));
        assertThat(browser.all("[rel=prev]")).isEmpty();
    }

    @Test
    void linksOfTwoDomainsAreTaggedDisabledAndDeletedTogether() {
        links.add(links.admin, "both", 2);
        links.create(
                links.admin, Map.of("url", "example.com", "code", "both0", "domain", BRAND, "tags", List.of("both")));
        String list = links.url("links?tag=both");
        browser.go(list);
        assertThat(browser.find("#bulk").isDisplayed()).isFalse();

        browser.find("#select-all").click();
        assertThat(browser.text("#selected")).isEqualTo("3 selected");
        browser.type("Tag to add or remove", "autumn");
        browser.follow(() -> browser.press(Keys.ENTER));
        assertThat(browser.text("[role=status]")).isEqualTo("Tagged 3 links.");
        assertThat(browser.url()).isEqualTo(list);
        assertThat(links.codes("tag=autumn")).hasSize(3);

        browser.all(".pick").get(0).click();
        assertThat(browser.find("#select-all").getDomProperty("indeterminate")).isEqualTo("true");
        browser.follow("Disable");
        assertThat(links.codes("tag=both&state=disabled&domain=" + BRAND)).containsExactly("both0");
        assertThat(browser.all("#rows .badge")).map(WebElement::getText).containsExactly("Disabled");

        browser.find("#select-all").click();
        browser.all(".pick").get(1).click();
        browser.follow("Delete…");
        assertThat(browser.text(".chosen")).contains(BRAND + "/both0").doesNotContain("both1");
        assertThat(links.codes("tag=both")).hasSize(3);
        browser.follow("Delete 2 links");
        assertThat(browser.text("[role=status]")).isEqualTo("Deleted 2 links.");
        assertThat(shownIn(browser)).containsExactly("/both1");
    }

    @Test
    void shiftTicksARange() {
        links.add(links.admin, "range", 5);
        browser.go(links.url("links?tag=range"));
        List<WebElement> boxes = browser.all(".pick input");

        boxes.get(3).click();
        browser.shiftClick(boxes.get(1));

        assertThat(boxes).map(WebElement::isSelected).containsExactly(false, true, true, true, false);
        assertThat(browser.text("#selected")).isEqualTo("3 selected");
    }

    @Test
    void aSuggestedTagIsTextAndJoinsTheOthersInTheField() {
        links.create(links.admin, Map.of("url", "example.com", "tags", List.of(MARKUP)));
        browser.go(links.url("campaign"));
        browser.type("Campaign", "INJECT");
        awaitSuggestions(MARKUP);

        browser.go(links.service.url() + "/ui?code=suggested");
        browser.type("Long URL", "example.com");
        browser.type("Tags", "first, INJECT");
        awaitSuggestions(MARKUP);
        assertThat(browser.all(".injected")).isEmpty();
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        browser.follow("Shorten with these options");

        assertThat(links.admin.get("/api/v1/links/suggested").json().get("tags"))
                .map(tag -> tag.asText())
                .containsExactly("first", MARKUP);
    }

    @Test
    void aLinksPageDisablesAndEnablesIt() {
        links.add(links.admin, "paused", 1);
        browser.go(links.url("link/edit?code=paused0"));

        browser.follow("Disable");
        assertThat(browser.text("header .badge")).isEqualTo("Disabled");
        assertThat(links.service.client().get("/paused0").status()).isEqualTo(404);

        browser.follow("Edit");
        browser.type("Title", "Still off");
        browser.follow("Save changes");
        assertThat(browser.text("header .badge")).isEqualTo("Disabled");

        browser.follow("Enable");
        assertThat(browser.text("header .badge")).isEqualTo("Active");
        assertThat(links.service.client().get("/paused0").status()).isEqualTo(302);
    }

    private void awaitSuggestions(String... tags) {
        browser.until(() -> browser.all("[role=option]").stream()
                .map(WebElement::getText)
                .toList()
                .equals(List.of(tags)));
    }

    private void awaitFullPage() {
        browser.until(() -> browser.all("#unfinished").isEmpty());
    }
}
