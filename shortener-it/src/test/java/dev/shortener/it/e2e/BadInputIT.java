package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputIT extends DefaultService {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'url': 'https://example.com'                        | invalid-request | JSON
            {'url': 'https://example.com'} more                  | invalid-request | JSON
            {}                                                   | invalid-request | url
            {'url': 7}                                           | invalid-request | url
            {'url': 'https://example.com', 'expires': 60}        | invalid-request | expires
            {'url': 'https://example.com', 'tags': [1]}          | invalid-request | tags
            {'url': 'https://example.com', 'redirectStatus': 200}| invalid-request | redirectStatus
            {'url': 'https://example.com', 'maxVisits': 1e40}    | invalid-request | maxVisits
            {'url': 'https://example.com', 'expire': -1}         | invalid-expiry  | expir
            {'url': 'https://example.com', 'expire': 1.5}        | invalid-expiry  | expir
            {'url': 'https://example.com', 'expire': 'soon'}     | invalid-expiry  | expir
            {'url': 'https://example.com', 'expire': 9999999999} | invalid-expiry  | 100 years
            {'url': 'https://example.com', 'expiresAt': '2020-01-01T00:00:00Z'} | invalid-expiry | future
            {'url': 'https://example.com', 'code': 'a/b'}        | invalid-code    | letters
            {'url': 'https://example.com', 'code': 'Health'}     | invalid-code    | reserved
            {'url': 'https://example.com/a\\r\\nSet-Cookie: x'}  | invalid-url     | line break
            """)
    void badBodyIsRefusedWithItsCauseAndStoresNothing(String body, String code, String cause) {
        String before = nobody.get("/summary").body();

        for (String route : List.of("/create", "/api/v1/links")) {
            Reply reply = nobody.post(route, json(body));
            assertProblem(reply, 400, code);
            assertThat(reply.text("detail")).contains(cause);
        }
        assertThat(nobody.get("/summary").body()).isEqualTo(before);
    }

    @Test
    void optionInTheQueryIsRefusedRatherThanDropped() {
        Reply reply = nobody.post("/create?expire=60", json("{'url': '" + URL + "'}"));

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains("expire", "body");
    }

    @Test
    void importThatDidNotArriveAsTheBareFileSaysHowToSendIt() {
        String route = "/api/v1/import?dryRun";
        Client multipart = admin.withHeader("Content-Type", "multipart/form-data; boundary=x");

        for (Reply reply :
                List.of(admin.form(route, URL + URL), multipart.post(route, "--x\r\n\r\n" + URL + "\r\n--x--\r\n"))) {
            assertProblem(reply, 400, "invalid-request");
            assertThat(reply.text("detail")).contains("--data-binary");
        }
        assertThat(admin.form(route, URL + "/1\n" + URL + "/2").text("imported"))
                .isEqualTo("2");
        assertThat(admin.form(route, json("[{'url': '" + URL + "'}]")).text("imported"))
                .isEqualTo("1");
    }

    @Test
    void oversizedBodyIsRefusedAndStoresNothing() {
        String before = nobody.get("/summary").body();

        Reply reply = nobody.post("/create", json("{'url': '" + URL + "'" + " ".repeat(128 * 1024) + "}"));

        assertProblem(reply, 413, "too-large");
        assertThat(reply.text("detail")).contains("128 KiB");
        assertThat(nobody.get("/summary").body()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "LOCALHOST.", "127.0.0.1", "[::1]", "2130706433", "user@localhost"})
    void ownUrlIsRefusedInEverySpelling(String host) {
        assertProblem(
                nobody.post("/create", json("{'url': 'http://" + host + ":" + service.port() + "/abc'}")),
                400,
                "own-url");
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/views?by=year, by",
        "/api/v1/views?from=yesterday, from",
        "/api/v1/views?from=2026-02-01&to=2026-01-01, reversed",
        "/api/v1/views?by=hour&from=2020-01-01&to=2026-01-01, points",
        "/api/v1/top?limit=0, limit",
        "/api/v1/top?tags=spring, tags",
        "/api/v1/links?tags=spring, tags",
        "/api/v1/stats?since=2026-01-01, since",
        "/api/v1/links?limit=99999999999, limit",
        "/api/v1/links?cursor=%00, cursor",
        "/api/v1/stats?tag=%00, tag"
    })
    void badQueryIsRefusedWithItsCause(String path, String cause) {
        Reply reply = admin.get(path);

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/nothing",
                "/a/b/c",
                "/%00",
                "/%ff",
                "/info/%00",
                "/info/nothing",
                "/api/v9",
                "/api/v1/links/%0A"
            })
    void unknownPathIsAProblemOrForABrowserAPage(String path) {
        assertProblem(admin.get(path), 404, "not-found");

        Reply page = admin.withHeader("Accept", "text/html,*/*;q=0.8").get(path);
        assertThat(page.status()).isEqualTo(404);
        assertThat(page.header("Content-Type")).startsWith("text/html");
    }

    @Test
    void jsonSentAsAFormAndRealFormsBothKeepTheUrlIntact() {
        String url = "https://example.com/a%2Fb?q=c++&r=100%";

        Reply curl = nobody.form("/api/v1/links", json("{'url': '" + url + "'}"));
        Reply form = nobody.form("/api/v1/links", "expire=&url=" + URLEncoder.encode(url, UTF_8));

        assertThat(List.of(curl.text("originalUrl"), form.text("originalUrl"))).containsOnly(url);
    }
}
