package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.access.Role;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Whom a link belongs to, on its page and in the list, and handing it to another. */
@ExtendWith(TeamService.Shared.class)
@Tag("slow")
class HandOverIT {

    private static final String HEIR = "heir@example.com";

    private final TeamService team;
    private final String heir;

    HandOverIT(TeamService team) {
        this.team = team;
        this.heir = team.idOf(HEIR, Role.CREATE);
    }

    @Test
    void anAdminHandsOverALinkAndThenASelectionWithoutJavaScript() throws IOException {
        Reply key = team.key("'name': '<b>Leaver</b>', 'role': 'create'");
        List<String> codes =
                Stream.generate(() -> link(key.text("key"))).limit(3).toList();
        try (Browser browser = new Browser(false)) {
            browser.signIn(team.service.url(), Service.ADMIN_KEY);
            browser.go(team.service.url() + "/ui/link/edit?code=" + codes.get(0));
            browser.follow("Hand over…");
            browser.follow("Hand the link over");
            assertThat(browser.text("#creator-note")).isEqualTo("Choose who gets the link.");
            browser.choose("Hand over to", HEIR);
            browser.follow("Hand the link over");
            assertThat(browser.text("#creator")).isEqualTo("Belongs to " + HEIR);

            browser.go(team.service.url() + "/ui/link?code=" + codes.get(1));
            browser.follow("<b>Leaver</b>");
            assertThat(browser.text("#applied")).contains("<b>Leaver</b>");
            browser.follow("Select all");
            browser.follow("Hand over…");
            browser.choose("Hand over to", HEIR);
            browser.follow("Hand over 2 links");
            assertThat(browser.text("[role=status]")).isEqualTo("Handed over 2 links.");

            browser.click("Filters");
            browser.choose("Made by", HEIR);
            browser.follow("Apply filters");
            assertThat(browser.text("#rows")).contains(codes);
        }
        assertThat(team.tabOf(HEIR, Role.CREATE).get("/ui/links").body())
                .contains("Your links")
                .contains(codes);
        assertThat(team.with(key.text("key")).get("/api/v1/links").json().get("links"))
                .isEmpty();
    }

    @Test
    void anEditorSeesCreatorsByNameAndCannotHandOver() {
        Reply key = team.key("'name': 'Named', 'role': 'create'");
        String code = link(key.text("key"));
        Tab editor = team.tabOf("editor@example.com", Role.EDIT);
        String filtered = "/ui/links?creator=" + key.text("id");

        assertThat(editor.get("/ui/link/edit?code=" + code).body())
                .contains(filtered)
                .doesNotContain("Hand over");
        assertThat(editor.get(filtered).body()).contains(">Named<").doesNotContain("Hand over", HEIR);
        assertThat(Tab.signedIn(team.service, key.text("key"))
                        .get("/ui/link?code=" + code)
                        .body())
                .contains("Belongs to <bdi>Named")
                .doesNotContain(filtered);
        assertThat(List.of(
                        editor.get("/ui/link/hand-over?code=" + code),
                        editor.submit("/ui/link/hand-over?code=" + code, "creator", heir),
                        editor.submit("/ui/links", "do", "hand-over", "creator", heir, "link:/" + code, "on")))
                .allSatisfy(reply -> {
                    assertThat(reply.status()).isEqualTo(403);
                    assertThat(reply.body()).doesNotContain(HEIR);
                });
    }

    @Test
    void theApiHandsALinkToAPersonButNotToTheirKey() {
        team.tabOf(HEIR, Role.CREATE)
                .form("/ui/keys", "/ui/keys")
                .with("name", "Of the heir")
                .outcome();
        String path = "/api/v1/links/" + link(Service.ADMIN_KEY);

        Reply toKey = team.service
                .admin()
                .patch(path, "{\"creator\": " + team.listed("Of the heir").get("id") + "}");
        Reply toPerson = team.service.admin().patch(path, "{\"creator\": \"" + heir + "\"}");

        assertThat(toKey.text("detail")).contains("a person's key", heir);
        assertThat(toPerson.json().at("/creator/name").asText()).isEqualTo(HEIR);
    }

    private String link(String key) {
        return team.with(key)
                .post("/api/v1/links", "{\"url\": \"example.com\"}")
                .text("code");
    }
}
