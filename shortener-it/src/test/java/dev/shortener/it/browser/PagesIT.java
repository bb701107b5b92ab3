package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the pages make of their input. */
@ExtendWith(Instances.Shared.class)
class PagesIT {
    private final Instances instances;
    private final Tab admin;

    PagesIT(Instances instances) {
        this.instances = instances;
        this.admin = Tab.signedIn(instances.atRoot, Service.ADMIN_KEY);
    }

    @ParameterizedTest
    @CsvSource({
        "url, javascript:alert(1)",
        "code, no spaces",
        "code, api",
        "fallbackUrl, javascript:alert(1)",
        "domain, unknown.example",
        "maxVisits, 0",
        "maxVisits, many",
        "expiresAt, 2001-01-01T00:00",
        "expiresAt, soon",
        "startsAt, 9999-01-01T00:00"
    })
    void anErrorStandsBesideItsFieldAndKeepsWhatWasTyped(String field, String typed) {
        Reply reply = field.equals("url")
                ? admin.submit("/ui/shorten", field, typed)
                : admin.submit("/ui/shorten", "url", "https://example.com/", field, typed);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("class=\"error\" id=\"" + field + "-note\"", "value=\"" + typed + "\"");
    }

    @Test
    void timesAreInTheZoneThatTheLabelNames() {
        int year = LocalDate.now(ZoneOffset.UTC).getYear() + 2;

        admin.submit("/ui/shorten", "url", "https://example.com/", "code", "zoned", "expiresAt", year + "-06-01T09:00");

        assertThat(admin.get("/").body()).contains("Expires (Asia/Tokyo)");
        assertThat(Instant.parse(instances.link("zoned").text("expire"))).isEqualTo(year + "-06-01T00:00:00Z");
    }

    @Test
    void hoursThatAreNotKeptAreExplainedAndABadRangeKeepsThePage() {
        String page = "/ui/link?code=" + visitedLink();

        String sinceLongAgo = admin.get(page + "&by=hour&from=2020-01-01").body();
        assertThat(sinceLongAgo).contains("last 48 hours only");
        assertThat(sinceLongAgo.lines().filter(line -> line.contains("data-tick")))
                .hasSize(48);
        assertThat(admin.get(page + "&by=hour").body()).doesNotContain("last 48 hours only");
        assertThat(admin.get(page + "&from=2020-02-01&to=2020-01-01").body()).contains("reversed", "name=\"from\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "link",
                "link?code=%00",
                "links?cursor=x",
                "links?q=a&q=b",
                "link?code=a&domain=unknown.example",
                "link/rules",
                "links?domain=%2F",
                "domains/edit",
                "tag",
                "tags?cursor=%25",
                "export?format=x",
                "keys/revoke",
                "assets/x",
                "created"
            })
    void aBadAddressIsAClientError(String page) {
        assertThat(admin.get("/ui/" + page).status()).isIn(400, 404);
    }

    @Test
    void pagesPointUnderTheBasePathWhetherOrNotAProxyStripsIt() {
        for (String path : List.of("/", "/go", "/go/")) {
            String page = instances.underPath.client().get(path).body();

            assertThat(page)
                    .contains("action=\"/go/ui/shorten\"")
                    .doesNotContainPattern("(href|src|action)=\"/(?!go/)");
        }
    }

    @ParameterizedTest
    @CsvSource({"color, %23eeeeee, will not scan", "background, blue, six hex digits", "margin, 99, 0 to 20"})
    void aQrStyleThatTheApiRefusesIsExplainedAtItsField(String field, String value, String words) {
        Reply reply = admin.get("/ui/link/qr?code=" + visitedLink() + "&" + field + "=" + value);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body())
                .containsPattern("class=\"error\" id=\"" + field + "-note\">[^<]*" + words)
                .doesNotContain("Download PNG");
    }

    @Test
    void anAssetIsNotSentTwice() {
        Reply first = instances.atRoot.client().get("/favicon.ico");

        assertThat(first.header("Content-Type")).isEqualTo("image/x-icon");
        assertThat(instances
                        .atRoot
                        .client()
                        .withHeader("If-None-Match", Objects.requireNonNull(first.header("ETag")))
                        .get("/favicon.ico")
                        .status())
                .isEqualTo(304);
    }

    private String visitedLink() {
        String code = instances.create(Map.of("url", "https://example.com/")).text("code");
        instances.atRoot.client().get("/" + code);
        return code;
    }
}
