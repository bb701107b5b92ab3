package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.it.service.Service;
import dev.shortener.link.LinkOptions;
import dev.shortener.visit.Visitor;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Whatever people put into a link is shown as text, and comes through an edit unharmed. */
@ExtendWith(Instances.Shared.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class PeoplesTextIT {
    private static final String MARKUP = "\"><i class=injected>'&amp;</i>";

    private final Instances instances;
    private final Browser browser = new Browser(true);
    private final String base;

    PeoplesTextIT(Instances instances) throws IOException {
        this.instances = instances;
        this.base = instances.baseUrl(Instances.BASE_PATH);
    }

    @BeforeAll
    void signIn() {
        browser.signIn(base, Service.ADMIN_KEY);
    }

    @AfterAll
    void close() {
        browser.close();
    }

    @Test
    void markupInATitleTagTargetOrReferrerShowsAsText() {
        String target = "https://example.com/" + MARKUP;
        instances.create(Map.of("url", target, "code", "markup", "title", MARKUP, "tags", List.of(MARKUP)));
        try (Shortener library = Shortener.builder()
                .baseUrl(base)
                .timeZone(ZoneId.of("Asia/Tokyo"))
                .store(instances.site.open())
                .build()) {
            library.visit(new Code("markup"), Visitor.person().referrer(MARKUP).build());
            library.links().edit(new Code("markup"), LinkOptions.none().tags(List.of(MARKUP, "other")));
        }
        String encoded = URLEncoder.encode(MARKUP, UTF_8);

        for (String page : List.of(
                "link/edit?code=markup",
                "link/history?code=markup",
                "links?q=" + encoded,
                "links?tag=" + encoded,
                "tags",
                "tag?name=" + encoded,
                "link?code=markup")) {
            browser.go(base + "/ui/" + page);
            assertThat(browser.text("main")).as(page).contains(MARKUP);
            assertThat(browser.all(".injected")).as(page).isEmpty();
        }
        assertThat(browser.text("#target")).isEqualTo(target);
        assertThat(browser.text(".bars bdi")).isEqualTo(MARKUP);
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aTargetWithAnotherSchemeIsNotALink() {
        instances.create(Map.of("url", "mailto:help@example.com", "code", "mail"));

        browser.go(base + "/ui/link?code=mail");

        assertThat(browser.text("#target")).isEqualTo("mailto:help@example.com");
        assertThat(browser.all("[href^=mailto]")).isEmpty();
    }

    @Test
    void anEditChangesOnlyTheFieldsThatThePersonChanged() {
        String expiry = Instant.now().plus(Duration.ofDays(400)).toString().substring(0, 16) + ":42Z";
        instances.create(Map.of(
                "url",
                "https://example.com/one",
                "code",
                "careful",
                "title",
                "two\nlines",
                "password",
                "kept",
                "tags",
                List.of("a, b", "\"c\""),
                "expiresAt",
                expiry,
                "redirectStatus",
                307,
                "forwardQuery",
                true));
        browser.go(base + "/ui/link/edit?code=careful");
        instances.atRoot.admin().patch("/api/v1/links/careful", "{\"url\": \"https://example.com/meanwhile\"}");

        browser.type("Visit limit", "5");
        browser.field("Tags").sendKeys(", d");
        browser.follow("Save changes");

        var changes = instances.link("careful/history").json().get("changes");
        assertThat(changes.findValuesAsText("field")).hasSize(3).contains("tags", "maxVisits");
        assertThat(instances.link("careful").text("originalUrl")).isEqualTo("https://example.com/meanwhile");
        assertThat(instances.link("careful").json().get("tags"))
                .map(tag -> tag.asText())
                .containsExactly("a, b", "\"c\"", "d");
    }

    @Test
    void importedCodesWithSlashesDotsSpacesAndOtherScriptsHaveWorkingPages(@TempDir Path folder) throws IOException {
        List<String> codes = List.of("docs/v1.2/start", "two words", "日本語", "a+b&c=100%");
        Path file = Files.writeString(
                folder.resolve("links.csv"),
                "code,url\nbroken,javascript:alert(1)\n"
                        + codes.stream()
                                .map(code -> code + ",https://example.com/imported\n")
                                .collect(Collectors.joining()));
        browser.go(base + "/ui/data");

        browser.field("File").sendKeys(file.toString());
        browser.follow("Try it first");
        assertThat(browser.text("#imported")).isEqualTo("4");
        assertThat(browser.text("#problems tbody th")).isEqualTo("2");
        assertThat(instances.link("two%20words").status()).isEqualTo(404);
        browser.field("File").sendKeys(file.toString());
        browser.follow("Import");

        for (String code : codes) {
            browser.go(base + "/ui/links?q=/imported");
            browser.follow("/" + code);
            assertThat(browser.find(".qr img").getDomProperty("naturalWidth"))
                    .as(code)
                    .isEqualTo("1024");
            browser.follow("Edit");
            browser.type("Title", "Now " + code);
            browser.follow("Save changes");
            assertThat(browser.text("h1")).isEqualTo("Now " + code);
        }
        assertThat(browser.complaints()).isEmpty();
    }
}
