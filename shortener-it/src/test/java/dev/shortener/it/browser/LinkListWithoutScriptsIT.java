package dev.shortener.it.browser;

import static dev.shortener.it.browser.ListedLinks.LONG;
import static dev.shortener.it.browser.ListedLinks.names;
import static dev.shortener.it.browser.ListedLinks.shownIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(ListedLinks.Shared.class)
@Tag("slow")
class LinkListWithoutScriptsIT {
    @Test
    void searchingOnFilteringAndSelectingWork(ListedLinks links) throws IOException {
        links.add(links.admin, "plain", 27);
        try (Browser browser = new Browser(false)) {
            browser.signIn(links.service.url(), Service.ADMIN_KEY);
            browser.go(links.url("links?tag=" + LONG + "&limit=100"));
            int shown = shownIn(browser).size();
            assertThat(browser.text("#unfinished")).doesNotContain("Still looking");
            browser.follow("Keep searching");
            assertThat(shownIn(browser)).startsWith("/" + LONG + (ListedLinks.LONG_LINKS - 1 - shown));

            browser.follow("25 a page");
            browser.click("Filters");
            browser.type("Tag", "plain");
            browser.follow("Apply filters");
            browser.follow("Next");
            browser.follow("Select all");
            browser.follow("Disable");
            assertThat(browser.text("[role=status]")).isEqualTo("Disabled 2 links.");
            assertThat(shownIn(browser)).isEqualTo(names("plain", 1, 0));

            browser.follow("Previous");
            assertThat(shownIn(browser)).isEqualTo(names("plain", 26, 2));
            browser.find(".pick").click();
            browser.type("Tag to add or remove", "plain");
            browser.follow("Remove tag");
            assertThat(browser.text("[role=status]")).isEqualTo("Removed the tag from 1 link.");
            assertThat(shownIn(browser)).isEqualTo(names("plain", 25, 2));
        }
    }
}
