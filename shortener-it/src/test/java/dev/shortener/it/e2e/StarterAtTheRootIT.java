package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.embedding.SpringApp;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.service.Client;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An application whose short links share its root with its own routes, on a Redis that then fails. */
@Tag("slow")
class StarterAtTheRootIT {
    @ParameterizedTest(name = "Spring Boot {0}")
    @ValueSource(strings = {"4.2.0", "3.5.16"})
    void linksAnswerOnlyWhereTheApplicationDoesNot(String boot) throws Exception {
        try (RedisServer redis = RedisServer.start();
                SpringApp application = SpringApp.onRedis(boot, redis).start("")) {
            Client user = application.user();
            Client stranger = application.stranger();
            for (String code : List.of("sale", "hello", "about.txt", "actuator/health", "Login")) {
                assertThat(user.get("/shorten?code=" + code).status()).as(code).isEqualTo(200);
            }

            assertRedirect(stranger.get("/sale"), 302, URL);
            assertThat(user.get("/hello")).hasToString("200 Hello, user");
            assertThat(user.get("/about.txt").body()).contains("The application's own file.");
            assertThat(stranger.get("/actuator/health").text("status")).isEqualTo("UP");
            assertThat(stranger.get("/login").body()).contains("Please sign in");
            assertThat(stranger.get("/hello").status()).isEqualTo(401);
            assertThat(user.get("/never-made").text("path")).isEqualTo("/never-made");
            user.get("/shorten?code=logout");
            assertThat(application.output()).contains("'logout' is reserved");

            redis.kill();

            assertThat(user.get("/actuator/health")
                            .json()
                            .at("/components/shortener/status")
                            .asText())
                    .isEqualTo("DOWN");
            assertRedirect(stranger.get("/sale"), 302, URL);
            assertProblem(stranger.get("/not-cached"), 503, "store-unavailable");
            assertThat(user.get("/hello").status()).isEqualTo(200);
            assertThat(stranger.get("/login").status()).isEqualTo(200);
        }
    }
}
