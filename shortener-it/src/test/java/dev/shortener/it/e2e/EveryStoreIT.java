package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.IPHONE;
import static dev.shortener.it.e2e.Http.JSON;
import static dev.shortener.it.e2e.Http.SLACK;
import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.total;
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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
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

    @Test
    void statisticsTellPeopleFromBotsAndSeeThroughATrustedProxy() {
        Made link = make(service.admin(), "'tags': ['launch']");
        Client chrome = service.client().withHeader("User-Agent", CHROME);
        chrome.withHeader("X-Forwarded-For", "198.51.100.1")
                .withHeader("Referer", "https://news.example/a?b")
                .get(link.path());
        chrome.withHeader("X-Forwarded-For", "10.9.9.9, 198.51.100.1").get(link.path());
        service.client()
                .withHeader("User-Agent", IPHONE)
                .withHeader("X-Forwarded-For", "[2001:db8::1]:443")
                .get(link.path());
        assertRedirect(service.client().withHeader("User-Agent", SLACK).get(link.path()), 302, URL);
        assertThat(chrome.withHeader("Sec-Purpose", "prefetch").get(link.path()).status())
                .isEqualTo(403);
        assertRedirect(chrome.head(link.path()), 302, URL);

        Client owner = service.client().withKey(link.token());
        assertThat(owner.get(link.api() + "/stats").json()).isEqualTo(tree("""
                {'visitors': 3, 'uniqueVisitors': 2, 'bots': 2, 'browsers': {'Google Chrome': 2, 'Safari': 1},
                 'systems': {'Windows': 2, 'iOS': 1}, 'devices': {'Desktop': 2, 'Phone': 1},
                 'referrers': {'Direct': 2, 'news.example': 1}, 'countries': {'Unknown': 3}, 'variants': {'default': 3}}"""));
        for (String by : List.of("hour", "day", "week", "month")) {
            assertThat(total(owner.get(link.api() + "/views?by=" + by))).isEqualTo(3);
            assertThat(total(service.admin().get("/api/v1/views?tag=launch&by=" + by)))
                    .isEqualTo(3);
        }
        assertThat(service.admin().get("/api/v1/tags").json().get("tags"))
                .isEqualTo(tree("[{'tag': 'launch', 'visitors': 3}]"));
        assertThat(service.output()).doesNotContain("198.51.100.1", link.token());
    }

    @Test
    void everyTargetCaseGivesItsResult() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../shortener-core/src/test/resources/cases/targets.jsonl"));
        assertThat(lines).hasSizeGreaterThan(50);
        for (String line : lines) {
            JsonNode expected = JSON.readTree(line);
            Reply reply = service.client()
                    .post(
                            "/api/v1/links",
                            JSON.createObjectNode()
                                    .set("url", expected.get("url"))
                                    .toString());
            if (expected.has("error")) {
                assertProblem(reply, 400, expected.get("error").asText());
            } else {
                assertRedirect(
                        service.client().get("/" + reply.text("code")),
                        302,
                        expected.get("location").asText());
            }
        }
    }

    @Test
    void longestTargetComesBackWhole() {
        String url = URL + "?" + "x".repeat(32_768 - URL.length() - 1);

        Reply reply = service.client().post("/api/v1/links", json("{'url': '" + url + "'}"));

        assertRedirect(service.client().get("/" + reply.text("code")), 302, url);
        assertProblem(service.client().post("/create", json("{'url': '" + url + "x'}")), 400, "invalid-url");
    }
}
