package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the list of links and its forms answer to each role, and when something is refused. */
@ExtendWith(ListedLinks.Shared.class)
class LinkListFormsIT {
    private final ListedLinks links;
    private final Tab admin;
    private final Tab owner;
    private final Client ownersKey;

    LinkListFormsIT(ListedLinks links) {
        String key = links.key("Owner", "create");
        this.links = links;
        this.admin = Tab.signedIn(links.service, Service.ADMIN_KEY);
        this.owner = Tab.signedIn(links.service, key);
        this.ownersKey = links.service.client().withKey(key);
    }

    @Test
    void theAccountNamesEachLinkThatWasRefusedAndWhy() {
        links.add(ownersKey, "mixed", 4);
        Filled form = allSelected(owner, "mixed").with("do", "disable");
        links.admin.patch("/api/v1/links/mixed0", "{\"disabled\": true}");
        links.admin.delete("/api/v1/links/mixed1");
        ownersKey.patch("/api/v1/links/mixed2", "{\"disabled\": true}");

        Filled again = form.refused(200, "Disabled 1 link. 1 link had been disabled already. Not done for 2 links");

        assertThat(form.send().body())
                .contains("/mixed0</bdi>: An admin has disabled this link", "/mixed1</bdi>: This link is gone");
        assertThat(again.value("link:/mixed0")).as("still ticked").isNotEmpty();
        assertThat(again.value("link:/mixed3")).isEmpty();
    }

    @Test
    void anOwnerIsToldWhyALinkThatAnAdminDisabledCannotBeChanged() {
        links.add(ownersKey, "taken", 1);
        admin.submit("/ui/link/disable?code=taken0");

        assertThat(owner.get("/ui/link?code=taken0").body())
                .contains("only an admin can enable, edit or delete it")
                .doesNotContain("/ui/link/enable", "/ui/link/edit");
        assertThat(List.of(owner.get("/ui/link/edit?code=taken0"), owner.submit("/ui/link/enable?code=taken0")))
                .allSatisfy(
                        reply -> assertThat(reply.toString()).startsWith("403").contains("An admin has disabled"));
        assertThat(owner.withCookies()
                        .withHeader("Accept", "text/html")
                        .get("/taken0")
                        .body())
                .contains("This link leads nowhere");
    }

    @Test
    void aLinkThatAnotherKeyHasNowIsNeitherChangedNorExported() {
        links.add(ownersKey, "handed", 1);
        Filled form = allSelected(owner, "handed");
        ListedLinks.post(links.admin, "/api/v1/links/edit", Map.of("codes", List.of("handed0"), "creator", "admin"));

        assertThat(form.with("do", "export").send().body().lines())
                .as("the headings")
                .hasSize(1);
        form.with("do", "disable").refused(200, "Another key has this link");
        assertThat(links.codes("tag=handed&state=active")).containsExactly("handed0");
    }

    @Test
    void aReadKeyCanOnlyExport() {
        links.add(links.admin, "read", 3);
        Tab reader = Tab.signedIn(links.service, links.key("Reader", "read"));
        Filled form = allSelected(reader, "read");
        links.admin.delete("/api/v1/links/read1");

        Reply sheet = form.with("do", "export").send();

        assertThat(sheet.header("Content-Disposition")).contains("shortener-links.csv");
        assertThat(sheet.body().lines().skip(1))
                .map(row -> row.split("\"", -1)[1])
                .containsExactly("read2", "read0");
        assertThat(reader.get("/ui/links?tag=read").body())
                .contains("value=\"export\"")
                .doesNotContain("value=\"add-tag\"", "value=\"disable\"", "value=\"delete\"", "Made by");
        form.with("do", "delete").refused(403, "This needs");
        assertThat(links.codes("tag=read")).hasSize(2);
    }

    @Test
    void aDeleteThatIsSentAgainSparesANewerLinkWithTheSameCode() {
        links.add(ownersKey, "twice", 2);
        Filled confirmation = allSelected(owner, "twice").with("do", "delete").refused(200, "Delete 2 links?");
        assertThat(confirmation.outcome()).contains("Deleted 2 links.");
        links.add(ownersKey, "twice", 1);

        assertThat(confirmation.outcome()).contains("Nothing was changed. 2 links had gone already.");
        assertThat(links.codes("tag=twice")).containsExactly("twice0");
    }

    @Test
    void aSelectionOutlastsABadTagAndTheEndOfTheSignIn() {
        links.add(links.admin, "kept", 2);
        Filled form = allSelected(admin, "kept").with("do", "add-tag").with("tags", "x".repeat(65));

        Filled again =
                form.refused(400, "A tag has 1 to 64").with("do", "add-tag").with("tags", "later");
        admin.loseCookies("session");

        assertThat(again.refused(401, "no longer signed in")
                        .with("credential", Service.ADMIN_KEY)
                        .outcome())
                .contains("Tagged 2 links.");
        assertThat(links.codes("tag=later")).containsExactly("kept1", "kept0");
    }

    @Test
    void aFormWithoutASelectionOrAnActionIsRefused() {
        Filled empty = admin.form("/ui/links?tag=unused", "/ui/links?tag=unused");

        empty.refused(400, "Choose what to do");
        empty.with("do", "enable").refused(400, "Select 1 to 100 links");
        empty.with("link:no-slash", "x").refused(400, "Select the links again");
    }

    @ParameterizedTest
    @CsvSource({"host, https://shop.example/, such as example.com", "from, soon, a date", "state, odd, disabled"})
    void aBadFilterIsExplainedAtItsField(String name, String value, String words) {
        Reply reply = admin.get("/ui/links?" + name + "=" + value);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).containsPattern("class=\"error\" id=\"" + name + "-note\">[^<]*" + words);
        assertThat(admin.get("/ui/links/csv?" + name + "=" + value).status()).isEqualTo(303);
    }

    @Test
    void aCreateKeysOverviewCoversMoreThanItsNewestThousand() {
        links.add(ownersKey, "veteran", 1);
        links.visit("veteran0");
        ListedLinks.post(
                ownersKey,
                "/api/v1/links/batch",
                Map.of("links", Collections.nCopies(1000, Map.of("url", "example.com"))));

        assertThat(owner.get("/ui/overview").body())
                .contains("id=\"links\">1,001<", "id=\"visits\">1<", "Top links", "/veteran0")
                .doesNotContain("id=\"incomplete\"");
    }

    private static Filled allSelected(Tab tab, String tag) {
        return tab.form("/ui/links?tag=" + tag + "&select=all", "/ui/links?tag=" + tag);
    }
}
