package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.RawClient;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a visitor gets on each of several domains. */
class DomainVisitsIT {
    private static final String BROWSER = "Accept: text/html";

    @TempDir
    static Path data;

    private static Service service;

    @BeforeAll
    static void start() {
        service = Service.start(
                Map.of("SHORTENER_DATA_DIR", data.toString()),
                Map.of(
                        "SHORTENER_BASE_URL", "https://sho.example/go",
                        "SHORTENER_ALIASES", "https://alias.example",
                        "SHORTENER_REDIRECTS_NOT_FOUND", "https://example.com/lost"));
        post("domains", """
                {'baseUrl': 'https://a.example',
                 'redirects': {'root': 'https://example.com/café', 'notFound': 'https://example.com/a-lost'}}""");
        post("domains", "{'baseUrl': 'https://b.example/s'}");
        post("domains", "{'baseUrl': 'https://a.example:8443'}");
        post("domains", "{'baseUrl': 'https://bücher.example'}");
        link(null, "sale", "default");
        link(null, "only-default", "default");
        link("a.example", "sale", "a");
        link("a.example", "only-a", "a");
        link("a.example", "go/sale", "a-go");
        link("b.example", "sale", "b");
        link("a.example:8443", "sale", "a-8443");
        link("bücher.example", "sale", "books");
    }

    @AfterAll
    static void stop() {
        try (Service stopping = service) {
            assertThat(stopping.output()).doesNotContain("Exception");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.example, /sale, a",
        "A.Example, /SALE, a",
        "a.example., /sale, a",
        "a.example:443, /sale, a",
        "A.EXAMPLE.:80, /sale, a",
        "a.example:8443, /sale, a-8443",
        "xn--bcher-kva.example, /sale, books",
        "b.example, /s/sale, b",
        "b.example, /sale, b",
        "a.example, /go/sale, a-go",
        "sho.example, /go/sale, default",
        "alias.example, /sale, default",
        "a.example:8444, /sale, default",
        "www.a.example, /sale, default",
        "a.example.other.example, /sale, default",
        "[::1], /sale, default",
        "a.example:x, /sale, default",
        "'', /sale, default",
        "b.example, https://a.example/sale, b"
    })
    void hostPicksTheDomain(String host, String path, String target) {
        assertThat(on(host).get(path, "X-Forwarded-Host: a.example", "Forwarded: host=a.example")
                        .outcome())
                .isEqualTo("302 https://example.com/" + target);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/only-a",
                "/only-a+",
                "/ONLY-A",
                "/only-a?domain=a.example",
                "/only-a+?domain=a.example",
                "/a.example/only-a",
                "//a.example/only-a",
                "/a.example%1Fonly-a",
                "/a.example%1Fonly-a+",
                "/a.example%1Fonly-a/below",
                "/a.example%1Fonly-a.",
                "/../a.example/only-a",
                "http://a.example/only-a"
            })
    void noSpellingOfAPathReachesAnotherDomain(String path) {
        assertThat(on("sho.example").get(path).outcome()).isEqualTo("404");
        assertThat(on("b.example").get(path).outcome()).isEqualTo("404");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/only-default", "/go/only-default", "/%1Fonly-default", "/only-default+"})
    void domainHasNoneOfTheDefaultOnesLinks(String path) {
        assertThat(on("b.example").get(path).outcome()).isEqualTo("404");
    }

    @Test
    void eachDomainHasItsOwnRedirects() {
        assertThat(on("a.example").get("/").outcome()).isEqualTo("302 https://example.com/caf%C3%A9");
        assertThat(on("a.example").get("/nope", BROWSER).outcome()).isEqualTo("302 https://example.com/a-lost");
        assertThat(on("a.example").get("/nope").outcome()).isEqualTo("404");
        assertThat(on("sho.example").get("/go/nope", BROWSER).outcome()).isEqualTo("302 https://example.com/lost");
        assertThat(on("sho.example").get("/go/", BROWSER).outcome()).isEqualTo("200");
        assertThat(on("b.example").get("/s", BROWSER).outcome()).isEqualTo("404");
        assertThat(on("b.example").get("/s/nope", BROWSER).outcome()).isEqualTo("404");
    }

    @Test
    void aRootThatLeadsToItselfDoesNotLoop() {
        post("domains", "{'baseUrl': 'https://c.example/s', 'redirects': {'root': 'https://c.example'}}");

        assertThat(on("c.example").get("/s").outcome()).isEqualTo("302 https://c.example");
        assertThat(on("c.example").get("/").outcome()).isEqualTo("404");
    }

    @Test
    void noticesFindTheirStyleSheetUnderTheirOwnDomainsPath() {
        RawClient b = on("b.example");

        assertThat(b.get("/s/nope", BROWSER).text()).contains("\"/s/ui/assets/base.css");
        assertThat(b.send("PUT", "/s/sale", "", BROWSER).text()).contains("\"/s/ui/assets/base.css");
        assertThat(on("a.example:8443").get("/nope", BROWSER).text()).contains("\"/ui/assets/base.css");
        assertThat(b.get("/s/ui/assets/base.css").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /ui",
        "GET, /s/ui/sign-in",
        "GET, /ui/assets/../sign-in",
        "GET, /ui/assets/a/b.css",
        "POST, /ui/shorten",
        "POST, /ui/import"
    })
    void pagesAreOnTheDefaultDomainAlone(String method, String path) {
        RawClient.Answer answer = on("b.example").send(method, path, "", BROWSER);

        assertThat(answer.outcome()).isEqualTo("404");
        assertThat(answer.text()).contains("This link leads nowhere");
        assertThat(answer.header("Set-Cookie")).isNull();
    }

    @Test
    void apiIgnoresHost() {
        String body = json("{'url': 'https://example.com/keyless'}");

        assertThat(on("a.example").get("/info/sale").text()).contains("https://example.com/default");
        assertThat(on("a.example")
                        .send("POST", "/", body, "Content-Type: application/json")
                        .text())
                .contains("https://sho.example/go/");
        assertThat(on("b.example").send("POST", "/s/create", body).text()).contains("https://sho.example/go/");
    }

    @Test
    void previewIsOfTheHostsLink() {
        assertThat(on("b.example").get("/s/sale+").text())
                .contains("https://example.com/b<", "href=\"https://b.example/s/sale\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SHORTENER_BASE_URL", "SHORTENER_ALIASES"})
    void startFailsIfASettingNamesARegisteredDomain(String setting) {
        try (Service second =
                Service.launch(Map.of("SHORTENER_DATA_DIR", data.toString()), Map.of(setting, "https://A.example/x"))) {
            assertThat(second.awaitExit()).isEqualTo(2);
            assertThat(second.output())
                    .contains("base-url", "a.example is a registered domain")
                    .doesNotContain("Exception");
        }
    }

    private static RawClient on(String host) {
        return new RawClient(service.port(), host);
    }

    private static void link(@Nullable String domain, String code, String target) {
        post(
                "links",
                "{'code': '%s', 'url': 'https://example.com/%s'%s}"
                        .formatted(code, target, domain == null ? "" : ", 'domain': '" + domain + "'"));
    }

    private static void post(String what, String body) {
        Reply reply = service.admin().post("/api/v1/" + what, json(body));
        assertThat(reply.status()).as("%s", reply).isEqualTo(201);
    }
}
