package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

@ExtendWith(Instances.Shared.class)
class RuleEditorIT {
    private static final String EDITOR = "/ui/link/rules";
    private static final List<Map<String, Object>> RULES = List.of(
            Map.of(
                    "name",
                    "<b>apple</b>",
                    "when",
                    Map.of("systems", List.of("iOS")),
                    "url",
                    "https://example.com/secret-ios"),
            Map.of(
                    "name", "mail",
                    "when",
                            Map.of(
                                    "languages", List.of("de"),
                                    "referrers", List.of("example.org"),
                                    "query", Map.of("from", "grüße"),
                                    "after", "2040-01-01T00:00:30Z"),
                    "url", "https://example.com/secret-mail"));
    private static final List<Map<String, Object>> SPLIT = List.of(
            Map.of("url", "https://example.com/secret-a", "weight", 2),
            Map.of("url", "https://example.com/secret-b", "weight", 1));

    private final Instances instances;
    private final Tab admin;
    private final String code = "rules-" + UUID.randomUUID();
    private final String page = EDITOR + "?code=" + code;

    RuleEditorIT(Instances instances) {
        this.instances = instances;
        this.admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMarketerBuildsRulesAndASplitAndTriesThemBeforeSaving(boolean javaScript) throws IOException {
        try (Browser browser = new Browser(javaScript)) {
            browser.go(instances.baseUrl(Instances.BASE_PATH) + "/ui?code=" + code);
            browser.type("Long URL", "example.com/app");
            browser.follow("Shorten");
            browser.follow("Add rules");
            browser.follow("App Store and Google Play");
            browser.press("apps.example.com/ios");
            browser.find("[id='rules[1].url']").sendKeys("play.example.com/android");
            browser.follow("Add a rule");
            browser.follow("Country");
            browser.press("germany, AT");
            browser.find("[id='rules[2].url']").sendKeys("example.de");
            browser.follow("Move rule 3 up");
            browser.follow(() -> browser.press(Keys.ENTER));
            browser.follow("Remove rule 3");
            browser.follow("Split them for an A/B test");
            browser.press("example.com/b", Keys.TAB, "150");

            browser.choose("System", "iOS");
            browser.choose("Country", "Austria");
            browser.follow(() -> browser.field("Comes from").sendKeys(Keys.ENTER));
            assertThat(browser.text("#landing")).contains("Rule 1 takes", "Germany or Austria", "example.de");
            assertThat(browser.text("[data-share]")).isEqualTo("25%");
            assertThat(browser.text("#unsaved")).isEqualTo("Not saved yet");
            assertThat(instances.link(code).body()).doesNotContain("example.de");

            if (javaScript) {
                browser.click("macOS");
                browser.type("Weight", "350");
                assertThat(browser.text("[data-share]")).isEqualTo("70%");
                browser.follow(() -> browser.press(Keys.ENTER));
            } else {
                browser.follow("Save changes");
            }
            JsonNode saved = instances.link(code).json();
            assertThat(saved.get("rules").findValuesAsText("name")).containsExactly("rule-1", "App Store");
            assertThat(saved.at("/rules/0/when/countries")).hasToString("[\"DE\",\"AT\"]");
            assertThat(saved.at("/rules/1/when/systems")).hasSize(javaScript ? 2 : 1);
            assertThat(saved.get("split").findValuesAsText("url"))
                    .containsExactly("https://example.com/app", "https://example.com/b");

            instances
                    .atRoot
                    .client()
                    .withHeader(
                            "User-Agent",
                            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1")
                    .get("/" + code);
            browser.follow("Statistics");
            assertThat(browser.text("#variants li:nth-child(2)"))
                    .contains("App Store", "apps.example.com/ios")
                    .containsPattern("1\\s+visit");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rules[0].when.systems, Amiga Workbench, No visitor is known",
        "rules[0].when.countries, Narnia, is no country",
        "rules[0].when.devices, '', Fill this in",
        "rules[1].when.query, a=1&a=2, given twice",
        "rules[1].when.before, 2039-01-01T00:00, end before it starts",
        "rules[1].url, javascript:alert(1), allowed schemes",
        "rules[1].name, default, Choose another",
        "split[1].name, mail, used twice",
        "split[1].weight, 0, A weight is from",
        "split[0].url, '', Say where"
    })
    void anErrorStandsBesideItsFieldAndKeepsWhatWasTyped(String field, String typed, String words) {
        JsonNode before = routedLink();

        Filled again = save().with(field, typed).refused(400, "class=\"error\" id=\"" + field + "-note\"");

        assertThat(again.value(field)).isEqualTo(typed);
        again.with("do", "save").refused(400, words);
        assertThat(instances.link(code).json()).isEqualTo(before);
    }

    @Test
    void theAnswerForAVisitorFollowsEveryConditionAndTheLinksOwnEnd() {
        routedLink();
        Filled form = admin.form(page, EDITOR)
                .with("do", "try")
                .with("visitor.language", "de-AT")
                .with("visitor.referrer", "https://mail.example.org/inbox")
                .with("visitor.query", "?from=grüße");

        assertThat(form.send().body()).contains("the split decides", "66.7% of everyone else");
        assertThat(form.with("visitor.time", "2040-01-01T09:01").send().body()).contains("Rule 2 takes");
        assertThat(form.with("visitor.time", "2051-01-01T00:00").send().body())
                .contains("has ended", "secret-fallback");
    }

    @Test
    void editingALinkOrSavingUntouchedRulesChangesNoRule() {
        JsonNode before = routedLink();

        assertThat(save().outcome()).contains("nothing more to save");
        admin.form("/ui/link/edit?code=" + code, "/ui/link/edit")
                .with("forwardPath", "on")
                .with("confirm", "on")
                .with("fallbackUrl", "example.com/over")
                .outcome();

        JsonNode after = instances.link(code).json();
        assertThat(List.of(after.get("rules"), after.get("split")))
                .containsExactly(before.get("rules"), before.get("split"));
        assertThat(after.get("forwardPath").asBoolean() && after.get("confirm").asBoolean())
                .isTrue();
        assertThat(after.get("fallbackUrl").asText()).isEqualTo("https://example.com/over");
    }

    @Test
    void anotherPersonsChangeIsKeptOrReplacedOnlyAfterAWarning() {
        routedLink();
        Filled mine = save().with("rules[0].url", "example.com/mine");
        Filled theirs = save().with("rules[0].url", "example.com/theirs");
        save().with("split[0].weight", "9").outcome();

        assertThat(theirs.outcome()).contains("Your changes are saved");
        assertThat(theirs.outcome()).contains("nothing more to save");
        mine.refused(400, "Save again to replace").with("do", "save").outcome();

        assertThat(instances.link(code).json().at("/split/0/weight").asInt()).isEqualTo(9);
        assertThat(admin.get("/ui/link/history?code=" + code).body())
                .contains(
                        "<ins>&lt;b&gt;apple&lt;/b&gt;: System is iOS → https://example.com/mine</ins>",
                        "split-1: Weight 9")
                .doesNotContain("secret-mail");
    }

    @Test
    void savingTheFormAsItWasUndoesALaterChangeAfterAWarning() {
        JsonNode before = routedLink();
        Filled first = save();
        save().with("rules[0].url", "example.com/later").outcome();

        first.refused(400, "Save again to replace").with("do", "save").outcome();

        assertThat(instances.link(code).json().get("rules")).isEqualTo(before.get("rules"));
    }

    @Test
    void aNewVariantWithoutANameInheritsNoVisits() {
        instances.create(Map.of("url", "example.com", "code", code, "split", SPLIT));
        instances.atRoot.client().get("/" + code);

        save().with("split[0].name", "").with("split[1].name", "").outcome();

        assertThat(instances.link(code).json().get("split").findValuesAsText("name"))
                .isIn(List.of("split-1 (2)", "split-2"), List.of("split-1", "split-2 (2)"));
    }

    @Test
    void aRuleOnCountriesWarnsWhileTheServiceKnowsNone() {
        routedLink();

        assertThat(admin.get(page).body()).doesNotContain("cannot tell countries");
        assertThat(save().with("do", "ADD_CONDITION-0-when.countries").send().body())
                .contains("cannot tell countries");
    }

    @Test
    void aVisitorAtAnImpossibleTimeIsRefused() {
        routedLink();

        save().with("do", "try").with("visitor.time", "+999999999-12-31T23:59").refused(400, "Write a time as");
    }

    @Test
    void theHistoryCallsAMoveAChangeOfOrder() {
        routedLink();

        Reply moved = save().with("do", "MOVE_DOWN-0-").send();
        new Filled(admin, moved, EDITOR).with("do", "save").outcome();

        assertThat(admin.get("/ui/link/history?code=" + code).body())
                .contains("Only the order changed")
                .containsSubsequence("secret-mail", "secret-ios")
                .doesNotContain("<del>");
    }

    @Test
    void theLongestListOfRulesSurvivesTheForm() {
        Map<String, Object> when = Map.of(
                "systems", List.of("iOS"),
                "devices", List.of("Phone"),
                "browsers", List.of("Safari"),
                "countries", List.of("CH"),
                "languages", List.of("pt-BR"),
                "referrers", List.of("t.co"),
                "query", Map.of("a", "b"),
                "after", "2040-01-01T00:00:00Z",
                "before", "2041-01-01T00:00:00Z");
        instances.create(Map.of(
                "url",
                "example.com",
                "code",
                code,
                "rules",
                Collections.nCopies(50, Map.of("when", when, "url", "example.com")),
                "split",
                Collections.nCopies(10, SPLIT.get(0))));

        assertThat(save().with("rules[49].url", "example.com/last").outcome()).contains("at most 50 rules");
        assertThat(instances.link(code).json().get("split")).hasSize(10);
        assertThat(admin.get("/ui/link/history?code=" + code).body())
                .contains("rule-50", "example.com/last", "only this part");
    }

    @Test
    void aReaderMayTryVisitorsAndOthersSeeNoUrl() {
        routedLink();
        Tab reader = Tab.signedIn(instances.atRoot, instances.key("read").text("key"));
        Filled adminsForm = save().with("rules[0].url", "example.com/taken-over");

        assertThat(reader.get(page).body()).contains("secret-ios").doesNotContain("Save changes", "<b>apple");
        assertThat(reader.submit(page, "do", "try", "visitor.system", "iOS").body())
                .contains("Rule 1 takes");
        assertThat(adminsForm.with("csrf", reader.csrf()).sendThrough(reader).status())
                .isEqualTo(403);
        Tab otherKey = Tab.signedIn(instances.atRoot, instances.key("create").text("key"));
        for (Tab stranger : List.of(new Tab(instances.atRoot.client()), otherKey)) {
            for (String path : List.of("link", "link/rules", "link/history", "link/qr", "link/edit", "created")) {
                assertThat(stranger.get("/ui/" + path + "?code=" + code).body()).doesNotContain("secret-");
            }
            for (String button : List.of("try", "save", "ADD_VARIANT-0-")) {
                Reply reply = stranger.submit(page, "do", button, "original", "any");
                assertThat(reply.status()).isIn(401, 403, 404);
                assertThat(reply.body()).doesNotContain("secret-");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "MOVE_UP-0-", "REMOVE_RULE-7-", "REMOVE_CONDITION-0-url"})
    void aButtonThatTheFormLacksIsRefused(String button) {
        routedLink();

        assertThat(save().with("do", button).refused(400, "no such button").value("rules[1].name"))
                .isEqualTo("mail");
    }

    private Filled save() {
        return admin.form(page, EDITOR).with("do", "save");
    }

    private JsonNode routedLink() {
        instances.create(Map.of(
                "url",
                "https://example.com/secret-target",
                "code",
                code,
                "maxVisits",
                5,
                "expiresAt",
                "2050-01-01T00:00:00Z",
                "fallbackUrl",
                "https://example.com/secret-fallback",
                "rules",
                RULES,
                "split",
                SPLIT));
        return instances.link(code).json();
    }
}
