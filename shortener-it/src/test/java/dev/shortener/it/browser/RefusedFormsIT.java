package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A refused form comes back with what was typed, and says what is wrong where it is wrong. */
@ExtendWith(Instances.Shared.class)
class RefusedFormsIT {
    private final int year = LocalDate.now(ZoneOffset.UTC).getYear() + 2;
    private final Instances instances;
    private final Tab admin;
    private final String code = "refused-" + UUID.randomUUID();

    RefusedFormsIT(Instances instances) {
        this.instances = instances;
        this.admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
    }

    @Test
    void anExpiredFormWorksWhenItIsSentAgain() {
        Filled form = shorten();
        admin.loseCookies("csrf");

        assertThat(form.refused(403, "This form has expired").outcome()).contains(code);
    }

    @Test
    void anEndedSignInAsksForTheKeyAndMakesNoLinkWithoutIt() {
        String key = instances.key("create").text("key");
        Filled form = shorten();
        admin.loseCookies("session");

        Filled again = form.refused(401, "no longer signed in")
                .with("credential", "wrong")
                .refused(401, "not known");
        assertThat(again.value("credential")).isEmpty();
        assertThat(instances.link(code).status()).isEqualTo(404);
        again.with("credential", key).outcome();
        assertThat(instances
                        .atRoot
                        .client()
                        .withKey(key)
                        .get("/api/v1/links/" + code)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aKeyThatMayNotDoTheWorkLeavesTheFieldForAnother() {
        Filled form = admin.form("/ui/keys", "/ui/keys").with("name", code);
        admin.loseCookies("session");

        Filled again = form.refused(401, "no longer signed in")
                .with("credential", instances.key("read").text("key"))
                .refused(403, "id=\"credential-note\"");

        assertThat(again.with("credential", Service.ADMIN_KEY).outcome()).contains("Your new key", code);
    }

    @Test
    void aHugePasteIsRefusedAndTheRestIsKept() {
        Filled again =
                shorten().with("title", "x".repeat(500_000)).refused(400, "id=\"title-note\">This is far too long");

        assertThat(again.value("title")).hasSize(4_000);
        assertThat(again.with("title", "Short").outcome()).contains(code);
    }

    @Test
    void bytesThatAreNotUtf8AreStillRefused() {
        assertThat(instances
                        .atRoot
                        .admin()
                        .form("/api/v1/links", "url=example.com/%FF")
                        .status())
                .isEqualTo(400);
    }

    @Test
    void aWrongTimeIsQuotedAsTypedBesideItsField() {
        shorten()
                .with("expiresAt", "2001-02-03T04:05")
                .refused(400, "id=\"expiresAt-note\">The expiry 3 Feb 2001, 04:05 Asia/Tokyo is not");
        shorten()
                .with("startsAt", "9999-01-01T00:00")
                .with("expiresAt", year + "-01-01T00:00")
                .refused(400, "id=\"startsAt-note\">The time 1 Jan 9999, 00:00");
        shorten()
                .with("startsAt", year + "-02-01T00:00")
                .with("expiresAt", year + "-01-01T00:00")
                .refused(400, "id=\"startsAt-note\">The link would expire before");

        assertThat(shorten().with("startsAt", year + "-02-01T00:00").outcome())
                .contains("scheduled", "1 Feb " + year + ", 00:00")
                .doesNotContain("ready");
        assertThat(instances.atRoot.client().get("/ui/created?code=" + code).body())
                .doesNotContain("ready", "scheduled", "1 Feb");
        edit().with("expiresAt", year + "-01-01T00:00")
                .refused(400, "id=\"expiresAt-note\">The link would expire before");
    }

    @Test
    void anExpiryThatWouldEraseTheStatisticsTakesASecondSave() {
        instances.create(Map.of("url", "example.com", "code", code));

        Filled warned =
                edit().with("expiresAt", year + "-01-01T00:00").refused(400, "statistics are erased when it expires");

        assertThat(instances.link(code).json().get("expire").isNull()).isTrue();
        assertThat(warned.outcome()).contains("Your changes are saved", "then erased with its statistics");
    }

    @Test
    void anOldTabUndoesSomeoneElsesEditOnlyAfterAWarning() {
        instances.create(Map.of("url", "example.com", "code", code, "title", "Mine"));
        Filled untouched = edit();
        Filled edited = edit().with("maxVisits", "5");
        Filled sameField = edit().with("title", "Also mine");
        // People may share a key, so it makes no difference that this one is the tab's own.
        retitle("Theirs");

        Filled warned = untouched.refused(400, "this was changed to “Theirs”");
        Filled warnedToo = sameField.refused(400, "this was changed to “Theirs”");
        assertThat(List.of(edited.outcome(), edited.outcome()))
                .allMatch(page -> page.contains("keeps its newer value: Title."));
        assertThat(instances.link(code).text("title")).isEqualTo("Theirs");
        warned.outcome();
        assertThat(instances.link(code).text("title")).isEqualTo("Mine");
        assertThat(instances.link(code).text("maxVisits")).isEqualTo("5");

        retitle("Theirs again");
        assertThat(warnedToo.refused(400, "this was changed to “Theirs again”").outcome())
                .contains("keeps its newer value: Visit limit.");
        assertThat(instances.link(code).text("title")).isEqualTo("Also mine");
    }

    @Test
    void anAddressThatIsNoPageLeadsOn() {
        assertThat(admin.get("/ui/shorten").header("Location")).isEqualTo("/ui");
        assertThat(admin.get("/ui/import?dryRun=true").header("Location")).isEqualTo("/ui/data");
        assertThat(admin.get("/ui/link/nothing").body()).contains("Go to the overview", "href=\"/api/docs\"");
    }

    private void retitle(String title) {
        instances.atRoot.admin().patch("/api/v1/links/" + code, "{\"title\": \"" + title + "\"}");
    }

    private Filled shorten() {
        return admin.form("/ui", "/ui/shorten").with("url", "example.com").with("code", code);
    }

    private Filled edit() {
        return admin.form("/ui/link/edit?code=" + code, "/ui/link/edit");
    }
}
