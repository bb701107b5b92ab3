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

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a visit leaves in the store, and that any target comes back from it unchanged. */
abstract class CountedVisits extends VisitTests {
    CountedVisits(Front front) {
        super(front);
    }

    @Test
    void statisticsTellPeopleFromBotsAndSeeThroughATrustedProxy() {
        Made link = make(admin, "'tags': ['launch']");
        Client chrome = nobody.withHeader("User-Agent", CHROME);
        chrome.withHeader("X-Forwarded-For", "198.51.100.1")
                .withHeader("Referer", "https://news.example/a?b")
                .get(link.path());
        chrome.withHeader("X-Forwarded-For", "10.9.9.9, 198.51.100.1").get(link.path());
        nobody.withHeader("User-Agent", IPHONE)
                .withHeader("X-Forwarded-For", "[2001:db8::1]:443")
                .get(link.path());
        assertRedirect(nobody.withHeader("User-Agent", SLACK).get(link.path()), 302, URL);
        assertThat(chrome.withHeader("Sec-Purpose", "prefetch").get(link.path()).status())
                .isEqualTo(403);
        assertRedirect(chrome.head(link.path()), 302, URL);

        Client owner = api.withKey(link.token());
        assertThat(owner.get(link.api() + "/stats").json()).isEqualTo(tree("""
                {'visitors': 3, 'uniqueVisitors': 2, 'bots': 2, 'browsers': {'Google Chrome': 2, 'Safari': 1},
                 'systems': {'Windows': 2, 'iOS': 1}, 'devices': {'Desktop': 2, 'Phone': 1},
                 'referrers': {'Direct': 2, 'news.example': 1}, 'countries': {'Unknown': 3}, 'variants': {'default': 3}}"""));
        for (String by : List.of("hour", "day", "week", "month")) {
            assertThat(total(owner.get(link.api() + "/views?by=" + by))).isEqualTo(3);
            assertThat(total(admin.get("/api/v1/views?tag=launch&by=" + by))).isEqualTo(3);
        }
        assertThat(admin.get("/api/v1/tags").json().get("tags")).isEqualTo(tree("[{'tag': 'launch', 'visitors': 3}]"));
        assertThat(front.output().get()).doesNotContain("198.51.100.1", link.token());
    }

    @Test
    void everyTargetCaseGivesItsResult() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../shortener-core/src/test/resources/cases/targets.jsonl"));
        assertThat(lines).hasSizeGreaterThan(50);
        for (String line : lines) {
            JsonNode expected = JSON.readTree(line);
            Reply reply = api.post(
                    "/api/v1/links",
                    JSON.createObjectNode().set("url", expected.get("url")).toString());
            if (expected.has("error")) {
                assertProblem(reply, 400, expected.get("error").asText());
            } else {
                assertRedirect(
                        nobody.get("/" + reply.text("code")),
                        302,
                        expected.get("location").asText());
            }
        }
    }

    @Test
    void longestTargetComesBackWhole() {
        String url = URL + "?" + "x".repeat(32_768 - URL.length() - 1);

        Reply reply = api.post("/api/v1/links", json("{'url': '" + url + "'}"));

        assertRedirect(nobody.get("/" + reply.text("code")), 302, url);
        assertProblem(api.post("/create", json("{'url': '" + url + "x'}")), 400, "invalid-url");
    }
}
