package dev.shortener.it.integrators;

import static dev.shortener.it.integrators.SharedService.ORIGIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedService.class)
class CorsIT {
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";
    private static final String LINK = "{\"url\": \"https://example.com\"}";

    private final Service service;
    private final Client app;

    CorsIT(Service service) {
        this.service = service;
        this.app = service.client().withHeader("Origin", ORIGIN);
    }

    @ParameterizedTest
    @CsvSource({"PATCH, /api/v1/links/abc", "POST, /go/api/v1/import", "POST, /", "DELETE, /url", "GET, /abc"})
    void preflightNeedsNoKey(String method, String path) {
        Reply reply = preflight(app, method, path);

        assertThat(reply.status()).isEqualTo(204);
        assertThat(reply.header(ALLOW_ORIGIN)).isEqualTo(ORIGIN);
        assertThat(reply.header("Access-Control-Allow-Methods")).contains(method);
        assertThat(reply.header("Access-Control-Allow-Headers"))
                .contains("Authorization", "X-Api-Key", "Content-Type", "Idempotency-Key");
        assertThat(reply.header("Access-Control-Allow-Credentials")).isNull();
    }

    @Test
    void everyKindOfReplyCarriesTheHeaders() {
        Client admin = app.withKey(Service.ADMIN_KEY);
        Reply made = admin.post("/api/v1/links", LINK);
        List<Reply> replies = List.of(
                made,
                app.get("/" + made.text("code")),
                admin.get("/api/v1/export"),
                admin.post("/create", "{}"),
                app.get("/api/v1/links"),
                app.get("/no-such-code"),
                app.get("/api/nothing"),
                admin.post("/create", " ".repeat(129 * 1024)));

        assertThat(replies).map(Reply::status).containsExactly(201, 302, 200, 400, 401, 404, 404, 413);
        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.header(ALLOW_ORIGIN)).isEqualTo(ORIGIN);
            assertThat(reply.header("Vary")).isEqualTo("Origin");
            assertThat(reply.header("Access-Control-Expose-Headers")).contains("Retry-After", "Report-Complete");
            assertThat(reply.header("Access-Control-Allow-Credentials")).isNull();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://app.example", "https://app.example:8443", "https://app.example.org", "null"})
    void otherOriginsGetNothing(String origin) {
        Client other = service.client().withHeader("Origin", origin);

        assertThat(preflight(other, "POST", "/create").header(ALLOW_ORIGIN)).isNull();
        assertThat(other.get("/summary").header(ALLOW_ORIGIN)).isNull();
        assertThat(other.get("/summary").header("Vary")).isEqualTo("Origin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/go", "/ui", "/ui/keys", "/go/ui/keys"})
    void pagesAreNeverShared(String path) {
        assertThat(preflight(app, "GET", path).header(ALLOW_ORIGIN)).isNull();
        assertThat(app.get(path).header(ALLOW_ORIGIN)).isNull();
    }

    @Test
    void starAllowsAnyOriginEvenOnLocalhost() {
        try (Service open = Service.start(Map.of("SHORTENER_STORE", "memory", "SHORTENER_CORS_ORIGINS", "*"))) {
            Client anyone = open.client().withHeader("Origin", "https://anywhere.example");
            Reply made = anyone.post("/create", LINK);

            assertThat(preflight(anyone, "POST", "/create").header(ALLOW_ORIGIN))
                    .isEqualTo("*");
            assertThat(made.status()).isEqualTo(200);
            assertThat(made.header(ALLOW_ORIGIN)).isEqualTo("*");
        }
    }

    @Test
    void byDefaultNothingIsSharedAndFormsWorkBehindAProxyThatRewritesTheHost() {
        try (Service plain =
                Service.start(Map.of("SHORTENER_STORE", "memory", "SHORTENER_BASE_URL", "https://sho.example"))) {
            Client page = plain.client().withHeader("Origin", "https://sho.example");
            Reply made = page.form("/create", "url=example.com");

            assertThat(preflight(page, "POST", "/create").header(ALLOW_ORIGIN)).isNull();
            assertThat(made.status()).isEqualTo(200);
            assertThat(made.header(ALLOW_ORIGIN)).isNull();
        }
    }

    private static Reply preflight(Client client, String method, String path) {
        return client.withHeader("Access-Control-Request-Method", method)
                .withHeader("Access-Control-Request-Headers", "authorization,content-type")
                .send("OPTIONS", path, BodyPublishers.noBody());
    }
}
