package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Instances.Shared.class)
class SignOutIT {
    @Test
    void aCopyOfTheCookieEndsWithTheSignOutAndOtherBrowsersOfTheKeyGoOn(Instances instances) {
        Tab owner = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        Tab colleague = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        Tab thief = owner.copy().through(instances.underPath.client());
        assertThat(isSignedIn(thief)).isTrue();

        owner.submit("/ui/sign-out");

        assertThat(Stream.of(owner, thief, colleague).map(SignOutIT::isSignedIn))
                .containsExactly(false, false, true);
    }

    @Test
    void signingInAgainEndsTheSessionThatItReplaces(Instances instances) {
        Tab owner = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        Tab thief = owner.copy();

        owner.submit("/ui/sign-in", "key", Service.ADMIN_KEY);

        assertThat(Stream.of(owner, thief).map(SignOutIT::isSignedIn)).containsExactly(true, false);
    }

    @Test
    @Tag("slow")
    void theOutagePageSignsOutWhileRedisIsFrozen() {
        try (RedisServer redis = RedisServer.start();
                Service one = Service.start(Map.of("SHORTENER_REDIS_URL", redis.url()));
                Service two = Service.start(Map.of("SHORTENER_REDIS_URL", redis.url()))) {
            String key = one.admin()
                    .post("/api/v1/keys", "{\"name\": \"Reader\", \"role\": \"read\"}")
                    .json()
                    .path("key")
                    .asText();
            Tab owner = Tab.signedIn(one, key);
            Tab thief = owner.copy().through(two.client());
            String csrf = owner.csrf();

            redis.freeze();
            try {
                assertThat(owner.get("/ui/overview"))
                        .returns(503, Reply::status)
                        .extracting(Reply::body)
                        .asString()
                        .contains("Sign out");
                assertThat(owner.post("/ui/sign-out", csrf).status()).isEqualTo(303);
                assertThat(owner.get("/ui").body()).contains("Sign in").doesNotContain("Sign out");
            } finally {
                redis.thaw();
            }

            assertThat(isSignedIn(owner)).isFalse();
            await().until(() -> thief.copy().get("/ui/overview").status() == 303);
        }
    }

    private static boolean isSignedIn(Tab tab) {
        return tab.get("/ui/overview").status() == 200;
    }
}
