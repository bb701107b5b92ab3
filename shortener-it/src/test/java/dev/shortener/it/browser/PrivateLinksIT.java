package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Private links as they arrive, and which browsers keep their tokens. */
@ExtendWith(Instances.Shared.class)
class PrivateLinksIT {
    private final Instances instances;
    private final Tab tab;

    PrivateLinksIT(Instances instances) {
        this.instances = instances;
        this.tab = new Tab(instances.atRoot.client());
    }

    @Test
    void threeOpenAtOnceInANewBrowserAndDamagedOnesOpenOrSayWhyNot() throws IOException {
        List<String> tokens = Stream.generate(this::token).limit(3).toList();
        try (SlowLine line = new SlowLine(instances.atRoot);
                Browser browser = new Browser(true)) {
            String open = line.url() + "/ui/open";
            browser.go(line.url() + "/robots.txt");
            browser.run(tokens.stream()
                    .map(token -> "open('" + open + "#" + token + "');")
                    .collect(Collectors.joining()));

            assertThat(browser.inOtherTabs(
                            () -> browser.until(() -> browser.text("#visits").equals("0"))))
                    .isEqualTo(3);
            browser.go(line.url());
            assertThat(browser.all(".list li")).hasSize(3);

            for (String damaged : List.of("#%s.", "%%23%s", "#%s)%%E3%%80%%82")) {
                String token = token();
                browser.go(open + damaged.formatted(token));
                browser.until(() -> browser.url().endsWith("/ui/link?code=" + codeOf(token)));
            }
            browser.go(open + "#" + codeOf(tokens.get(0)));
            browser.until(() -> browser.text(".error").contains("incomplete"));
        }
    }

    @Test
    void aSignedInBrowserKeepsNothingWhenItsKeyIsRevoked() {
        Reply key = instances.key("create");
        Tab maker = Tab.signedIn(instances.atRoot, key.text("key"));
        assertThat(maker.form("/ui", "/ui/shorten")
                        .with("url", "example.com/by-key")
                        .with("code", "by-key")
                        .outcome())
                .doesNotContain("/ui/open#");
        assertThat(maker.get("/ui").body()).contains("Your recent links", "example.com/by-key");
        Filled edit = maker.form("/ui/link/edit?code=by-key", "/ui/link/edit").with("title", "Too late");

        assertThat(instances
                        .atRoot
                        .admin()
                        .delete("/api/v1/keys/" + key.text("id"))
                        .header("Notice"))
                .contains("go on working", "/tokens");

        edit.refused(401, "no longer signed in");
        assertThat(instances.link("by-key").json().get("title").isNull()).isTrue();
    }

    @Test
    void signingInAndForgettingWarnOfTheTokensThatTheyDrop() {
        String token = token();
        tab.submit("/ui/open", "token", token);
        for (String page : List.of("/ui/sign-in", "/ui/forget")) {
            assertThat(tab.get(page).body()).contains("forget 1 private link", "/ui/open#" + token);
        }

        tab.submit("/ui/sign-in", "key", instances.key("read").text("key"));

        assertThat(tab.cookieValues()).noneMatch(value -> value.contains(token.substring(token.indexOf('.'))));
    }

    @Test
    void aSignedInBrowserOpensAnotherKeysLinkOnlyBySigningOut() {
        Tab other = Tab.signedIn(instances.atRoot, instances.key("create").text("key"));
        Filled open = other.form("/ui/open", "/ui/open").with("token", token()).refused(200, "Sign out and open it");

        assertThat(open.with("signOut", "on").outcome())
                .contains("/ui/link/edit")
                .doesNotContain("Sign out");
    }

    @Test
    void revokingOffersToEndTheTokens() {
        Reply key = instances.key("create");
        Reply link =
                instances.atRoot.client().withKey(key.text("key")).post("/api/v1/links", "{\"url\": \"example.com\"}");
        Tab admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        Filled revoke = admin.form("/ui/keys/revoke?id=" + key.text("id"), "/ui/keys/revoke");

        assertThat(revoke.outcome()).contains("The tokens of its links go on working");
        assertThat(tab.submit("/ui/open", "token", link.text("deleteToken")).status())
                .isEqualTo(303);
        assertThat(revoke.with("endTokens", "on").outcome()).contains("the tokens of its links are ended");
        assertThat(tab.get("/ui/link?code=" + link.text("code")).header("Location"))
                .startsWith("/ui/sign-in");
    }

    @Test
    void aBrowserKeepsItsTenNewestLinksAndThoseFromTheOldCookie() {
        String first = token();
        assertThat(instances
                        .atRoot
                        .client()
                        .withHeader("Cookie", "shortener_links=" + first)
                        .get("/ui/forget")
                        .body())
                .contains(first);
        tab.submit("/ui/open", "token", first);

        Stream.generate(this::token).limit(10).forEach(token -> tab.submit("/ui/open", "token", token));

        assertThat(tab.get("/ui/forget").body()).contains("10 private links").doesNotContain(first);
        assertThat(tab.cookieValues()).hasSize(11);
    }

    @Test
    void aSignedInBrowserKeepsTheTokensOfTheOldCookieUnusedAndShowsThem() {
        String token = token();
        Tab reader = Tab.signedIn(instances.atRoot, instances.key("read").text("key"));
        reader.setCookie("shortener_links", token);

        assertThat(reader.get("/ui/overview").body()).contains("still holds 1 private link", "href=\"/ui/forget\"");
        assertThat(reader.get("/ui/link/edit?code=" + codeOf(token)).status()).isEqualTo(403);
        assertThat(reader.get("/ui/forget").body()).contains("/ui/open#" + token);

        reader.submit("/ui/sign-out");
        assertThat(reader.cookieValues()).noneMatch(value -> value.contains(token.substring(token.indexOf('.'))));
    }

    private String token() {
        return instances.create(Map.of("url", "https://example.com/")).text("deleteToken");
    }

    private static String codeOf(String token) {
        return token.substring(0, token.indexOf('.'));
    }
}
