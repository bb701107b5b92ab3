package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.makeKey;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkRoutesIT extends DefaultService {
    @Test
    void formatTextAnswersWithTheBareShortUrl() {
        String body = "{\"url\": \"example.com/bare\", \"code\": \"bare-text\", \"reuse\": true}";
        assertThat(admin.post("/api/v1/links?format=csv", body).text("detail")).contains("json or text");
        Reply made = admin.post("/api/v1/links?format=text", body);

        assertThat(made).hasToString("201 " + service.url() + "/bare-text");
        assertThat(made.header("Content-Type")).isEqualTo("text/plain; charset=utf-8");
        assertThat(admin.post("/api/v1/links?format=text", body)).hasToString("200 " + made.body());
        assertThat(admin.post("/api/v1/links?format=text", "{}").text("code")).isEqualTo("invalid-request");
    }

    @Test
    void otherShortenersPathsAreCodesUntilTheirApisAreSwitchedOn() {
        for (String code : List.of("yourls-api.php", "rest", "rest/health", "rest/v3/short-urls")) {
            admin.post("/api/v1/links", "{\"url\": \"https://example.com/\", \"code\": \"" + code + "\"}");

            assertThat(nobody.get("/" + code + "?action=version").header("Location"))
                    .as(code)
                    .isEqualTo("https://example.com/");
        }
    }

    @Test
    void linkReadsBackWithItsOptionsAndNullClearsThem() {
        Made link = make(admin, """
                'code': 'Options', 'title': '<b>Hi</b>', 'tags': ['a', 'b'], 'maxVisits': 5, 'password': 'open sesame',
                'startsAt': '2020-01-01T05:30:00+05:30', 'expiresAt': '2099-01-01T00:00:00-08:00', 'redirectStatus': 308,
                'forwardQuery': true, 'keepStats': true""");

        JsonNode read = admin.get(link.api()).json();
        tree("""
                {'code': 'Options', 'type': 'custom', 'title': '<b>Hi</b>', 'tags': ['a', 'b'], 'maxVisits': 5, 'visitors': 0,
                 'passwordProtected': true, 'startsAt': '2020-01-01T00:00:00Z', 'expire': '2099-01-01T08:00:00Z',
                 'redirectStatus': 308, 'forwardQuery': true, 'keepStats': true}""")
                .properties()
                .forEach(field ->
                        assertThat(read.get(field.getKey())).as(field.getKey()).isEqualTo(field.getValue()));
        assertThat(read.toString()).doesNotContain("sesame", "deleteToken");

        JsonNode edited = nobody.withKey(link.token())
                .patch(link.api(), json("{'expiresAt': null, 'password': null}"))
                .json();
        assertThat(edited.get("expire").isNull()).isTrue();
        assertThat(edited.get("passwordProtected").asBoolean()).isFalse();
        assertThat(edited.get("title")).isEqualTo(read.get("title"));
        assertThat(admin.get(link.api() + "/history").json().get("changes").findValuesAsText("field"))
                .containsExactlyInAnyOrder("expire", "password");
    }

    @Test
    void reuseAnswersWithTheFirstLinkAndNoToken() {
        Made first = make(admin, "'reuse': true");

        Reply again = admin.post("/api/v1/links", json("{'url': '" + URL + "', 'reuse': true}"));

        assertThat(again.status()).isEqualTo(200);
        assertThat(again.text("code")).isEqualTo(first.code());
        assertThat(again.json().has("deleteToken")).isFalse();
    }

    @Test
    void batchesAnswerEachItemInOrderAndTheListFindsThem() {
        JsonNode made = admin.post("/api/v1/links/batch", json("""
                {'links': [{'url': 'example.com/1', 'code': 'b1', 'tags': ['batch']}, {'url': 'nonsense'}, {'uri': 'example.com'},
                           {'url': 'example.com/2', 'code': 'b2', 'tags': ['batch']}]}""")).json();
        assertThat(made.findValuesAsText("code")).containsExactly("b1", "invalid-url", "invalid-request", "b2");

        JsonNode first = admin.get("/api/v1/links?tag=batch&limit=1").json();
        JsonNode second = admin.get("/api/v1/list?tag=batch&limit=1&cursor="
                        + first.get("next").asText())
                .json();
        assertThat(List.of(
                        first.at("/links/0/code").asText(),
                        second.at("/links/0/code").asText()))
                .containsExactly("b2", "b1");

        JsonNode deleted = admin.post("/api/v1/links/delete", json("{'codes': ['b2', 'never', 'b1']}"))
                .json();
        assertThat(deleted.findValuesAsText("code")).containsExactly("b2", "not-found", "b1");
        assertThat(admin.get("/api/v1/links?tag=batch").json())
                .isEqualTo(tree("{'links': [], 'next': null, 'previous': null}"));
    }

    @Test
    void simpleRoutesAnswerInTheirOwnShapes() {
        String body = json("{'url': '" + URL + "/simple'}");
        assertThat(nobody.post("/", body).text("tiny_url")).startsWith(service.url() + "/");

        Reply dated = nobody.post("/api/shorten", json("{'originalUrl': '" + URL + "'}"));
        assertThat(dated.status()).isEqualTo(201);
        assertThat(dated.text("creationDate")).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}\\+0000");

        Client maker = nobody.withKey(makeKey(service, "create"));
        String id = maker.post("/api/v1/shorten", body).text("id");
        assertThat(maker.post("/api/v1/shorten", body).text("id")).isEqualTo(id);
        assertThat(nobody.get("/api/v1/lookup/" + id).json()).isEqualTo(tree(body));
        assertThat(admin.get("/api/v1/links/" + id).text("visitors")).isEqualTo("0");
        assertProblem(maker.patch("/api/v1/links/" + id, json("{'title': 'x'}")), 403, "forbidden");
    }
}
