package dev.shortener.it.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Short ways to write a request and to judge a reply. */
final class Http {
    static final String URL = "https://example.com/page";
    static final String CHROME =
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/141.0.0.0 Safari/537.36";
    static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1";
    static final String SLACK = "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)";
    static final String NO_CACHE = "no-cache, no-store, max-age=0, must-revalidate";
    static final ObjectMapper JSON = new ObjectMapper();

    /** A link that a test has made. */
    record Made(String code, String token) {
        String path() {
            return "/" + code;
        }

        String api() {
            return "/api/v1/links/" + code;
        }
    }

    private Http() {}

    /** JSON written with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    static JsonNode tree(String text) {
        try {
            return JSON.readTree(json(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Made make(Client client) {
        return make(client, "");
    }

    /** Makes a link to {@link #URL} with more fields, such as {@code 'maxVisits': 1}. */
    static Made make(Client client, String fields) {
        Reply reply = client.post(
                "/api/v1/links", json("{'url': '" + URL + "'" + (fields.isEmpty() ? "" : ", " + fields) + "}"));
        assertThat(reply.status()).as("%s", reply).isEqualTo(201);
        return new Made(reply.text("code"), reply.text("deleteToken"));
    }

    static String makeKey(Service service, String role) {
        return service.admin()
                .post("/api/v1/keys", json("{'name': 'Test', 'role': '" + role + "'}"))
                .text("key");
    }

    static void assertRedirect(Reply reply, int status, String location) {
        assertThat(reply.status()).as("%s", reply).isEqualTo(status);
        assertThat(reply.header("Location")).isEqualTo(location);
        assertThat(reply.header("Cache-Control")).isEqualTo(NO_CACHE);
    }

    static void assertProblem(Reply reply, int status, String code) {
        assertThat(reply.status()).as("%s", reply).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.text("code")).isEqualTo(code);
        assertThat(reply.text("status")).isEqualTo(Integer.toString(status));
        assertThat(reply.text("title")).isNotBlank();
        assertThat(reply.text("detail")).isNotBlank();
    }

    /** The lines of a reply that must be a sheet to download. */
    static List<String> rows(Reply sheet) {
        assertThat(sheet.status()).as("%s", sheet).isEqualTo(200);
        assertThat(sheet.header("Content-Type")).matches("text/csv; ?charset=utf-8");
        assertThat(sheet.header("Cache-Control")).isEqualTo("no-store");
        assertThat(sheet.body()).startsWith("\ufeff").endsWith("\r\n");
        return List.of(sheet.body().substring(1, sheet.body().length() - 2).split("\r\n", -1));
    }

    /** The sum of a reply of views, which stays right when a test runs across midnight. */
    static long total(Reply views) {
        return views.json().get("views").findValues("count").stream()
                .mapToLong(JsonNode::asLong)
                .sum();
    }
}
