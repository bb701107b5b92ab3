package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.IPHONE;
import static dev.shortener.it.e2e.Http.SLACK;
import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.RawClient;
import dev.shortener.it.service.Reply;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Visits to links that choose where to go, forward a path, ask first or have a fallback, and their previews. */
abstract class RoutedVisits extends VisitTests {
    private static final String OTHER = "https://example.org/other";
    private static final String SPLIT = """
            'split': [{'url': 'https://example.org/a', 'weight': 1}, {'url': 'https://example.org/b', 'weight': 1}]""";

    RoutedVisits(Front front) {
        super(front);
    }

    @Test
    void rulesSeeTheSameVisitorInAGetAHeadAndABot() {
        Made link = make(admin, "'redirectStatus': 301, " + rule("""
                'systems': ['iOS'], 'devices': ['Phone'], 'browsers': ['Safari'], 'languages': ['de'],
                'referrers': ['news.example'], 'query': {'from': null}"""));
        Client phone = nobody.withHeader("User-Agent", IPHONE)
                .withHeader("Accept-Language", "de-AT,en;q=0.8")
                .withHeader("Referer", "https://www.news.example/today");
        String path = link.path() + "?from";

        assertRedirect(phone.get(path), 301, OTHER);
        assertRedirect(phone.head(path), 301, OTHER);
        assertRedirect(
                phone.withHeader("User-Agent", IPHONE + " (compatible; Googlebot/2.1)")
                        .get(path),
                301,
                OTHER);
        assertRedirect(phone.withHeader("Accept-Language", "en,de;q=0.9").get(path), 301, URL);
        assertRedirect(phone.withHeader("User-Agent", CHROME).head(path), 301, URL);
        assertThat(counts(link)).isEqualTo("2 visitors, 1 bots");
    }

    @Test
    void addressKeepsItsVariantAlsoInAHead() {
        Made link = make(admin, SPLIT);
        Set<String> seen = new HashSet<>();

        for (int i = 1; i <= 40; i++) {
            Client visitor = nobody.withHeader("X-Forwarded-For", "203.0.113." + i);
            String location = String.valueOf(visitor.head(link.path()).header("Location"));
            assertRedirect(visitor.get(link.path()), 302, location);
            seen.add(location);
        }

        assertThat(seen).containsExactlyInAnyOrder("https://example.org/a", "https://example.org/b");
    }

    @Test
    void usedUpLinkSendsEveryoneToItsFallbackUncounted() {
        Made link = make(admin, "'maxVisits': 1, 'redirectStatus': 308, 'fallbackUrl': '" + OTHER + "'");

        assertRedirect(nobody.get(link.path()), 308, URL);
        assertRedirect(nobody.get(link.path()), 302, OTHER);
        assertRedirect(nobody.head(link.path()), 302, OTHER);
        assertRedirect(nobody.withHeader("Accept", "text/html").get(link.path()), 302, OTHER);
        assertThat(counts(link)).isEqualTo("1 visitors, 0 bots");
    }

    @Test
    void onlyThePostOfAConfirmedLinkIsAVisit() {
        Made link = make(admin, "'confirm': true, 'maxVisits': 1, 'forwardPath': true, 'forwardQuery': true");
        String path = link.path() + "/a%3Fb?c=d";

        for (String agent : Set.of(CHROME, SLACK)) {
            Reply page = nobody.withHeader("User-Agent", agent).get(path);
            assertThat(page.status()).isEqualTo(200);
            assertThat(page.body()).containsOnlyOnce("<button").doesNotContain("example.com");
        }
        assertThat(nobody.head(path).header("Location")).isNull();
        assertThat(counts(link)).isEqualTo("0 visitors, 1 bots");

        assertRedirect(nobody.form(path, ""), 303, URL + "/a%3Fb?c=d");
        assertProblem(nobody.form(path, ""), 404, "not-found");
        assertThat(counts(link)).isEqualTo("1 visitors, 1 bots");
    }

    @Test
    void confirmingIsNoWayPastAPassword() {
        Made link = make(admin, "'confirm': true, 'password': 'right', 'forwardPath': true");
        String path = link.path() + "/below";

        assertThat(nobody.get(path).body()).containsOnlyOnce("<button").contains("This link has a password");
        assertThat(nobody.form(path, "form=1").header("Location")).isNull();
        assertRedirect(nobody.form(path, "form=2&password=right"), 303, URL + "/below");
        assertThat(counts(link)).isEqualTo("1 visitors, 0 bots");
    }

    @ParameterizedTest
    @CsvSource({
        "team/q3.plan, /team/q3.plan/a.b, /a.b",
        "日本語, /%E6%97%A5%E6%9C%AC%E8%AA%9E/%E6%9C%AC, /%E6%9C%AC",
        "café, /cafe%CC%81, ''",
        "🎉, /%F0%9F%8E%89/100%25, /100%25",
        "jira, /JIRA/ABC-1, /ABC-1",
        "lang, /lang/C++, /C++"
    })
    void goLinkIsFoundInAnyScriptAndForwardsTheRest(String code, String asked, String added) {
        make(admin, "'forwardPath': true, 'code': '" + code + "'");

        assertThat(new RawClient(front.port(), "localhost")
                        .get(front.basePath() + asked)
                        .outcome())
                .isEqualTo("302 " + URL + added);
    }

    @Test
    void previewShowsTheTargetsAndCountsNothing() {
        Made link = make(admin, SPLIT + ", " + rule("'query': {'secret': null}"));

        Reply page = nobody.get(link.path() + "+");

        assertThat(page.status()).isEqualTo(200);
        assertThat(page.header("Cache-Control")).contains("no-store");
        assertThat(page.body())
                .contains(URL, "https://example.org/a", "https://example.org/b")
                .doesNotContain(OTHER);
        assertThat(admin.get(link.path() + "%2B").body()).contains(OTHER);
        assertThat(nobody.head(link.path() + "+").status()).isEqualTo(200);
        assertThat(counts(link)).isEqualTo("0 visitors, 0 bots");
        assertProblem(nobody.get("/never-made+"), 404, "not-found");
        assertProblem(nobody.withKey("wrong").get(link.path() + "+"), 401, "unauthorized");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'password': 'right'
            'maxVisits': 5
            'confirm': true
            'startsAt': '2099-01-01T00:00:00Z'
            """)
    void previewOfAGuardedLinkShowsItsUrlsToItsOwnerAlone(String guard) {
        Made link = make(
                admin,
                guard + ", 'fallbackUrl': 'https://example.org/late', " + SPLIT + ", " + rule("'systems': ['iOS']"));

        Reply page = nobody.get(link.path() + "+");

        assertThat(page.status()).isEqualTo(200);
        assertThat(page.body()).doesNotContain("example.com", "example.org", "elsewhere");
        assertThat(nobody.withKey(link.token()).get(link.path() + "+").body()).contains(URL, OTHER);
    }

    @Test
    void targetInAPreviewIsText() {
        admin.post("/api/v1/links", json("{'code': 'markup', 'url': 'https://bücher.example/<b>'}"));

        assertThat(nobody.get("/markup+").body()).contains("https://xn--bcher-kva.example/&lt;b&gt;");
    }

    @Test
    void linkWhoseCodeEndsInAPlusIsFollowed() {
        make(admin, "'code': 'c'");
        admin.withHeader("Content-Type", "text/csv").post("/api/v1/import", "code,url\nc+," + OTHER);

        assertRedirect(nobody.get("/c+"), 302, OTHER);
        assertThat(nobody.get("/c++").body()).contains(OTHER);
    }

    private static String rule(String when) {
        return "'rules': [{'url': '" + OTHER + "', 'when': {" + when + "}}]";
    }
}
