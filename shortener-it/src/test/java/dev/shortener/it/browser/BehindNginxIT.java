package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Cookie;

/** The service as the manual sets it up for the public: behind nginx, with TLS, on a sub-path. */
class BehindNginxIT {
    private static final int NGINX_DEFAULT_LIMIT = 1 << 20;
    private static final int ROWS = 700;

    /** A redirect to such a target also outgrows nginx's default buffer for a reply's headers. */
    private static final String LONG_PATH = "/" + "x".repeat(10_000);

    @TempDir
    Path folder;

    @Test
    @SuppressWarnings("try") // the proxy is used through its port
    void someoneUploadsALargeFileOnceTheyAreSignedInAndFollowsItsLinks() throws IOException {
        int port = Service.freePort();
        String base = "https://127.0.0.1:" + port + "/go/";
        try (Service service = Service.start(Map.of("SHORTENER_STORE", "memory", "SHORTENER_BASE_URL", base));
                TlsProxy nginx = new TlsProxy(folder, port, service.port());
                Destination site = new Destination();
                Browser browser = Browser.trustingAnyCertificate()) {
            browser.go(base + "ui/data");
            browser.type("API key", Service.ADMIN_KEY);
            browser.follow("Sign in");
            assertThat(browser.url()).isEqualTo(base + "ui/data");
            assertThat(browser.cookies())
                    .allMatch(Cookie::isSecure)
                    .allMatch(Cookie::isHttpOnly)
                    .anyMatch(cookie -> cookie.getName().contains("session"));

            String sheet = largeSheet(site).toString();
            browser.find("[type=file]").sendKeys(sheet);
            browser.forgetCookie("shortener_session");
            browser.follow("Import");
            assertThat(browser.text("body")).contains("Your sign-in had ended when that file arrived");
            assertThat(service.admin().get("/summary").json().get("urls").asInt())
                    .isZero();
            browser.type("API key", Service.ADMIN_KEY);
            browser.follow("Sign in");

            browser.find("[type=file]").sendKeys(sheet);
            browser.follow("Import");
            assertThat(service.admin().get("/summary").json().get("urls").asInt())
                    .isEqualTo(ROWS);

            browser.go(base + "row-" + ROWS);
            assertThat(browser.url()).isEqualTo(site.url(LONG_PATH + ROWS));

            browser.go(base + "ui/link?code=row-" + ROWS);
            assertThat(browser.text("#visits")).isEqualTo("1");
            browser.until(() -> browser.find("#chart canvas").isDisplayed());
            String second = "https://localhost:" + port + "/go";
            service.admin().post("/api/v1/domains", "{\"baseUrl\": \"" + second + "\"}");
            service.admin()
                    .post(
                            "/api/v1/links?domain=localhost:" + port,
                            "{\"code\": \"row-1\", \"url\": \"" + site.url("/second") + "\"}");
            browser.go(second + "/row-1");
            assertThat(browser.url()).as("nginx passes Host on").isEqualTo(site.url("/second"));

            browser.go(base + "ui");
            browser.follow("Sign out");
            browser.go(base + "ui/data");
            assertThat(browser.url()).startsWith(base + "ui/sign-in");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    private Path largeSheet(Destination site) throws IOException {
        var sheet = new StringBuilder("code,url\n");
        for (int row = 1; row <= ROWS; row++) {
            sheet.append("row-")
                    .append(row)
                    .append(',')
                    .append(site.url(LONG_PATH + row))
                    .append('\n');
        }
        assertThat(sheet.length()).isGreaterThan(NGINX_DEFAULT_LIMIT);
        return Files.writeString(folder.resolve("links.csv"), sheet);
    }
}
