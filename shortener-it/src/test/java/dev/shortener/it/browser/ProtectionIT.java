package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CSRF, cookies and headers. */
@ExtendWith(Instances.Shared.class)
class ProtectionIT {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "shorten",
                "sign-in",
                "sign-out",
                "open",
                "forget",
                "keys",
                "keys/revoke?id=x",
                "links",
                "link/edit?code=x",
                "link/disable?code=x",
                "link/enable?code=x",
                "link/delete?code=x"
            })
    void everyFormNeedsThisBrowsersTokenAndThisSite(String action, Instances instances) {
        Tab admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
        String path = "/ui/" + action;

        List<Reply> replies = List.of(
                admin.post(path, ""),
                admin.post(path, new Tab(instances.atRoot.client()).csrf()),
                new Tab(instances.atRoot.client()).post(path, ""),
                admin.through(instances.atRoot.client().withHeader("Sec-Fetch-Site", "same-site"))
                        .submit(path),
                admin.through(instances.atRoot.client().withHeader("Sec-Fetch-Site", "cross-site"))
                        .submit(path));

        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.status()).isEqualTo(403);
            assertThat(reply.body()).contains("This form has expired");
        });
        assertThat(admin.submit(path).status()).isIn(303, 400, 404, 401);
    }

    @ParameterizedTest
    @CsvSource({"Sec-Fetch-Site, cross-site", "Origin, https://elsewhere.example"})
    void anotherSitesValuesAreNotPutIntoAForm(String header, String value, Instances instances) {
        Tab admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);

        Reply reply = admin.through(instances.atRoot.client().withHeader(header, value))
                .post("/ui/shorten", "", "url", "https://example.com/planted");

        assertThat(reply.status()).isEqualTo(403);
        assertThat(reply.body()).doesNotContain("planted");
    }

    @Test
    void anUploadNeedsTheTokenToo(Instances instances) {
        Tab admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);

        assertThat(upload(admin, "0".repeat(32)).status()).isEqualTo(403);
        assertThat(admin.submit("/ui/import").status()).isEqualTo(400);
        assertThat(instances.link("uploaded").status()).isEqualTo(404);
        assertThat(upload(admin, admin.csrf()).status()).isEqualTo(200);
        assertThat(instances.link("uploaded").status()).isEqualTo(200);
    }

    @Test
    void cookiesAreHttpOnlySameSiteAndKeptToTheBasePath(Instances instances) {
        assertThat(cookiesOf(instances.underPath))
                .hasSize(3)
                .allSatisfy(cookie -> assertThat(cookie)
                        .containsIgnoringCase("; HttpOnly")
                        .contains("; SameSite=Lax", "; Path=/go;")
                        .doesNotContain("Secure", Service.ADMIN_KEY));
    }

    @Test
    void underHttpsCookiesAreSecureAndOneAddressCannotMakeLinksWithoutLimit() {
        try (Service service = Service.start(Map.of(
                "SHORTENER_STORE", "memory", "SHORTENER_BASE_URL", "https://sho.rt", "SHORTENER_RATE_LIMIT", "1"))) {
            assertThat(cookiesOf(service))
                    .hasSize(3)
                    .allSatisfy(
                            cookie -> assertThat(cookie).startsWith("__Host-").contains("; Secure", "; Path=/;"));

            assertThat(service.client()
                            .post("/create", "{\"url\": \"https://example.com\"}")
                            .status())
                    .isEqualTo(200);
            // As through a proxy that puts its upstream into Host.
            Reply refused = new Tab(service.client().withHeader("Origin", "https://sho.rt"))
                    .submit("/ui/shorten", "url", "https://example.com/typed");
            assertThat(refused.status()).isEqualTo(429);
            assertThat(refused.header("Retry-After")).isNotNull();
            assertThat(refused.body()).contains("value=\"https://example.com/typed\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/ui/open", "/ui/overview", "/ui/keys", "/ui/link?code=missing"})
    void pagesForbidInlineCodeFramesReferrersAndCaches(String path, Instances instances) {
        Reply page = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY).get(path);

        assertThat(page.header("Content-Type")).isEqualTo("text/html; charset=utf-8");
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", "form-action 'self'")
                .doesNotContain("unsafe");
        assertThat(page.header("Referrer-Policy")).isEqualTo("same-origin");
        assertThat(page.header("Cache-Control")).contains("no-store");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://example.com/", "//example.com", "/\\example.com", "/some-code", "/ui/../some-code"})
    void signingInLeadsOnlyToOurOwnPages(String next, Instances instances) {
        Reply reply = new Tab(instances.atRoot.client()).submit("/ui/sign-in", "key", Service.ADMIN_KEY, "next", next);

        assertThat(reply.header("Location")).isEqualTo("/ui/overview");
    }

    private static List<String> cookiesOf(Service service) {
        Tab tab = new Tab(service.client());
        return Stream.of(
                        tab.get("/"),
                        tab.submit("/ui/sign-in", "key", Service.ADMIN_KEY),
                        tab.submit("/ui/shorten", "url", "https://example.com/cookies"))
                .flatMap(reply -> reply.response().headers().allValues("Set-Cookie").stream())
                .toList();
    }

    private static Reply upload(Tab tab, String csrf) {
        return tab.upload("/ui/import", csrf, "", "code,url\nuploaded,https://example.com/");
    }
}
