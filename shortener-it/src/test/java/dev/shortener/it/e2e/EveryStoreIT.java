package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.IPHONE;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.backend.SqlBackend;
import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the service is for, on each store. */
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {"memory", "embedded", "jedis", "redisson", "springdata"})
@MethodSource("sqlBackends")
@Tag("slow")
class EveryStoreIT {
    private static Site site;
    private static Service service;

    @Parameter
    String store;

    static Stream<String> sqlBackends() {
        return SqlBackend.chosen().stream().map(SqlBackend::toString);
    }

    @BeforeParameterizedClassInvocation
    static void start(String store) {
        site = Backends.named(store).newSite();
        service = Service.start(site.environment());
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        service.close();
        site.close();
    }

    @Test
    void startsWithItsUrlItsStoreAndACurlToTry() {
        assertThat(service.output())
                .contains(service.url(), "Store: " + site.environment().get("SHORTENER_STORE"), "curl ")
                .doesNotContain("Exception");
        assertThat(service.client().get("/health").status()).isEqualTo(200);
    }

    @Test
    void linkIsMadeFollowedCountedAndDeleted() {
        Client client = service.client();
        JsonNode before = client.get("/summary").json();
        Reply created = client.post("/create", json("{'url': 'http://some_long_url', 'expire': '3600'}"));
        assertThat(created.status()).isEqualTo(200);
        assertThat(created.text("shortUrl")).matches(service.url() + "/[0-9A-Za-z]{7}");
        String path = created.text("shortUrl").substring(service.url().length());

        assertRedirect(client.withHeader("User-Agent", CHROME).get(path), 302, "http://some_long_url");
        assertRedirect(client.withHeader("User-Agent", IPHONE).get(path), 302, "http://some_long_url");

        JsonNode info = client.get("/info" + path).json();
        assertThat(info.get("originalUrl").asText()).isEqualTo("http://some_long_url");
        assertThat(Duration.between(
                        Instant.parse(info.get("created").asText()),
                        Instant.parse(info.get("expire").asText())))
                .isBetween(Duration.ofSeconds(3599), Duration.ofSeconds(3601));
        assertThat(info.get("visitors").asInt()).isEqualTo(2);
        assertThat(info.get("uniqueVisitors").asInt()).isEqualTo(1);
        assertThat(info.get("user_agents")).isEqualTo(tree("['Google Chrome', 'Safari']"));

        String delete = "/url?token=" + created.text("deleteToken");
        assertThat(client.delete(delete).status()).isEqualTo(200);
        assertProblem(client.get(path), 404, "not-found");
        assertProblem(client.delete(delete), 404, "unknown-token");
        JsonNode after = client.get("/summary").json();
        assertThat(after.get("urls").asLong() - before.get("urls").asLong()).isEqualTo(1);
        assertThat(after.get("visitors").asLong() - before.get("visitors").asLong())
                .isEqualTo(2);
        assertThat(after.get("activeUrls")).isEqualTo(before.get("activeUrls"));
    }

    @Test
    void expiredLinkIsNotFoundLeavesTheRankingAndItsTokenSaysSo() {
        Client admin = service.admin();
        Made link = make(admin);
        admin.get(link.path());
        assertThat(admin.get("/api/v1/top?limit=1000").body()).contains(link.code());

        Instant expire =
                Instant.parse(admin.patch(link.api(), json("{'expire': 1}")).text("expire"));
        await().until(() -> Instant.now().isAfter(expire));

        assertProblem(admin.get(link.path()), 404, "not-found");
        assertThat(admin.get("/api/v1/top?limit=1000").body()).doesNotContain(link.code());
        assertProblem(service.client().withKey(link.token()).delete("/url"), 404, "already-expired");
    }

    @Nested
    class Counted extends CountedVisits {
        Counted() {
            super(Front.of(service));
        }
    }
}
