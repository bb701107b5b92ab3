package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A form that is sent twice, the second time to another instance, does its work once and says so. */
@ExtendWith(Instances.Shared.class)
class SendingTwiceIT {
    private final Instances instances;
    private final Tab admin;
    private final Tab elsewhere;
    private final String name = "twice-" + UUID.randomUUID();

    SendingTwiceIT(Instances instances) {
        this.instances = instances;
        this.admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        this.elsewhere = admin.through(instances.underPath.client());
    }

    @Test
    void shortening() {
        Filled form = admin.form("/ui", "/ui/shorten").with("url", "example.com/" + name);

        assertThat(form.sendThrough(elsewhere).header("Location"))
                .endsWith(form.send().header("Location"))
                .matches(".*code=\\w{7}");
        assertThat(instances
                        .atRoot
                        .admin()
                        .get("/api/v1/links?q=" + name)
                        .json()
                        .get("links"))
                .hasSize(1);
    }

    @Test
    void editing() {
        instances.create(Map.of("url", "example.com", "code", name, "password", "first"));
        Filled form = admin.form("/ui/link/edit?code=" + name, "/ui/link/edit")
                .with("url", "example.org")
                .with("title", " Spaced ")
                .with("tags", "a,b,a")
                .with("password", "second");

        assertThat(form.sendThrough(elsewhere).header("Location")).endsWith("done=saved");
        assertThat(form.outcome()).contains("has these values already");
        assertThat(instances.link(name + "/history").json().get("changes")).hasSize(4);
        assertThat(admin.get("/ui/link/history?code=" + name).body()).contains("The password was replaced");
    }

    @Test
    void deletingSparesANewLinkWithTheSameCode() {
        instances.create(Map.of("url", "example.com", "code", name));
        Filled form = admin.form("/ui/link/delete?code=" + name, "/ui/link/delete");

        assertThat(form.sendThrough(elsewhere).header("Location")).endsWith("done=deleted");
        assertThat(form.outcome()).contains("gone already");
        instances.create(Map.of("url", "example.org", "code", name));
        assertThat(form.outcome()).contains("gone already");
        assertThat(instances.link(name).status()).isEqualTo(200);
    }

    @Test
    void makingAKey() {
        Filled form = admin.form("/ui/keys", "/ui/keys").with("name", name);

        form.sendThrough(elsewhere);
        Matcher secret = Pattern.compile("shk_[\\w-]+").matcher(form.outcome());

        assertThat(secret.find()).isTrue();
        assertThat(instances
                        .atRoot
                        .client()
                        .withKey(secret.group())
                        .get("/api/v1/links")
                        .status())
                .isEqualTo(200);
        assertThat(instances.atRoot.admin().get("/api/v1/keys").json().findValuesAsText("name"))
                .containsOnlyOnce(name);
    }

    @Test
    void revokingOnesOwnKeyIsCalledDoneOnlyIfItIs() {
        Reply key = instances.key("admin");
        String page = "/ui/keys/revoke?id=" + key.text("id");
        Tab signedOut = Tab.signedIn(instances.atRoot, key.text("key"));
        Filled tooLate = signedOut.form(page, "/ui/keys/revoke");
        signedOut.loseCookies("session");
        tooLate.refused(401, "no longer signed in");

        Filled form = Tab.signedIn(instances.atRoot, key.text("key")).form(page, "/ui/keys/revoke");

        assertThat(form.send().header("Location")).endsWith("/ui/sign-in?done=revoked");
        assertThat(form.outcome()).contains("That key is revoked already");
    }

    @Test
    void importing() {
        Filled form = admin.form("/ui/data", "/ui/import");
        Function<Tab, String> send = tab -> tab.upload(
                        "/ui/import", form.value("csrf"), form.value("nonce"), "code,url\n" + name + ",example.com")
                .body();

        assertThat(send.apply(admin)).contains("id=\"imported\">1<", "1 link from this file is in place");
        assertThat(send.apply(admin))
                .contains("id=\"imported\">1<", "sent twice and read once", "was in place when it ended")
                .doesNotContain("is in place");
        assertThat(send.apply(elsewhere)).contains("1 link from this file is in place", "an earlier sending");
        assertThat(admin.upload("/ui/import", form.value("csrf"), form.value("nonce"), "code,url\nbad,javascript:x")
                        .body())
                .contains("Nothing was imported")
                .doesNotContain("banner good");
    }
}
