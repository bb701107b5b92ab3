package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The pages in states that the shared instances cannot be put in: empty, without a store, and with one admin key. */
@Tag("slow")
class OwnServiceIT {
    @Test
    void anAdminRestoresABackupWorksThroughAnOutageAndIsWarnedOfRevokingTheirOnlyKey() {
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> site =
                    Map.of("SHORTENER_STORE", "jedis", "SHORTENER_REDIS_URL", redis.url(), "SHORTENER_ADMIN_KEY", "");
            try (Service service = Service.start(site)) {
                String key = Command.run(site, "keys", "create", "--name", "Only", "--role", "admin")
                        .out()
                        .strip();
                Tab admin = Tab.signedIn(service, key);
                Tab bystander = Tab.signedIn(service, key);
                Tab pressedAgain = Tab.signedIn(service, key);
                String csrf = pressedAgain.csrf();

                assertThat(admin.get("/ui/data").body()).contains("signs everyone else out");
                String backup = backup();
                assertThat(admin.upload("/ui/import", admin.csrf(), "", backup).body())
                        .contains("1 link from this file");
                assertThat(admin.get("/ui/overview").status()).isEqualTo(200);
                assertThat(bystander.get("/ui/overview").status()).isEqualTo(303);

                // A second press of Import has the cookie from before the restore, whose answer the browser dropped.
                String signIn =
                        pressedAgain.upload("/ui/import", csrf, "", backup).header("Location");
                assertThat(pressedAgain.get(Objects.requireNonNull(signIn)).body())
                        .contains("the first may have been imported")
                        .doesNotContain("not read");

                keepsFormsThroughAnOutage(admin, redis);

                Matcher revoke = Pattern.compile("/ui/keys/revoke\\?id=\\w+")
                        .matcher(admin.get("/ui/keys").body());
                assertThat(revoke.find()).isTrue();
                assertThat(admin.get(revoke.group()).body()).contains("will be signed out", "the only admin key");
                assertThat(admin.form(revoke.group(), "/ui/keys/revoke").outcome())
                        .contains("The key is revoked", "Sign in");
            }
        }
    }

    private static void keepsFormsThroughAnOutage(Tab admin, RedisServer redis) {
        List<Filled> forms = List.of(
                admin.form("/ui/link/edit?code=restored", "/ui/link/edit").with("title", "Edited"),
                admin.form("/ui", "/ui/shorten").with("url", "example.com/later"));
        redis.freeze();
        List<Filled> again;
        try {
            again = forms.stream()
                    .map(form -> form.refused(503, "sending it again is safe"))
                    .toList();
        } finally {
            redis.thaw();
        }
        await().until(() -> admin.get("/ui/overview").status() == 200);
        assertThat(again.get(0).outcome()).contains("Edited");
        assertThat(again.get(1).outcome()).contains("example.com/later");
    }

    private static String backup() {
        try (Service source = Service.start(Map.of("SHORTENER_STORE", "memory"))) {
            source.admin().post("/api/v1/links", "{\"url\": \"example.com\", \"code\": \"restored\"}");
            return source.admin().get("/api/v1/export").body();
        }
    }
}
