package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.SLACK;
import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.RawClient;
import dev.shortener.it.service.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Visits to links with one target: redirects, notices, bots, passwords and throttles. */
abstract class PlainVisits extends VisitTests {
    PlainVisits(Front front) {
        super(front);
    }

    @Test
    void permanentRedirectIsNotCachedAndForwardsTheQueryByteForByte() {
        Made link = make(admin, "'redirectStatus': 301, 'forwardQuery': true");
        admin.patch(link.api(), json("{'url': 'https://example.com/?keep=%2f&x.y=old#top'}"));

        assertRedirect(
                nobody.get(link.path() + "?x.y=1&x.y=2&flag&q=a+b%20c"),
                301,
                "https://example.com/?keep=%2f&x.y=1&x.y=2&flag&q=a+b%20c#top");
    }

    @Test
    void pastedOrRetypedCodeStillWorks() {
        make(admin, "'code': 'Pasted'");

        Stream.of("/Pasted.", "/Pasted)", "/pASTED", "/pasted/", "/Pasted%5D")
                .forEach(path -> assertRedirect(nobody.get(path), 302, URL));
    }

    @Test
    void previewOrHeadNeitherUsesUpAOneTimeLinkNorLearnsItsTarget() {
        Made link = make(admin, "'maxVisits': 1");

        for (Reply reply : List.of(
                nobody.head(link.path()),
                nobody.withHeader("User-Agent", SLACK).get(link.path()),
                api.get("/info" + link.path()))) {
            assertThat(reply.status()).isEqualTo(200);
            assertThat(reply.header("Location")).isNull();
            assertThat(reply.body()).doesNotContain("example.com");
        }
        assertThat(api.get("/api/v1/lookup" + link.path()).body()).doesNotContain("example.com");
        assertRedirect(nobody.get(link.path()), 302, URL);
        assertProblem(nobody.get(link.path()), 404, "not-found");
    }

    @Test
    void rightPasswordIsTheVisit() {
        Made link = make(admin, "'password': 'p&ss wörd'");

        assertThat(nobody.withHeader("Accept", "text/html").get(link.path()).body())
                .contains("name=\"password\"")
                .doesNotContain("example.com");
        Reply wrong = nobody.form(link.path(), "password=guess");
        assertThat(wrong.status()).isEqualTo(401);
        assertThat(wrong.body()).contains("name=\"password\"");
        assertRedirect(nobody.form(link.path(), "password=p%26ss+w%C3%B6rd"), 303, URL);
        assertThat(admin.get(link.api()).text("visitors")).isEqualTo("1");
    }

    @Test
    void linkThatHasNotStartedSaysSoAndNoMore() {
        Made link = make(admin, "'startsAt': '2099-01-01T00:00Z'");
        Client browser = nobody.withHeader("Accept", "text/html");

        Reply page = browser.get(link.path() + ".");

        assertThat(page.status()).isEqualTo(404);
        assertThat(page.body()).contains("This link is not active yet").doesNotContain("example.com", "2099");
        assertThat(browser.get("/never-made").body()).contains("This link leads nowhere");
        assertProblem(nobody.get(link.path()), 404, "not-found");
    }

    @Test
    void pageFindsItsStyleSheet() {
        String styleSheet = "/ui/assets/base.css";

        assertThat(nobody.withHeader("Accept", "text/html").get("/never-made").body())
                .contains("href=\"" + front.basePath() + styleSheet);
        assertThat(nobody.get(styleSheet).header("Content-Type")).startsWith("text/css");
        assertThat(nobody.get(styleSheet).body()).contains(".emblem");
    }

    @ParameterizedTest
    @CsvSource({
        "Sec-Purpose, prefetch, 403",
        "Sec-Purpose, prefetch;anonymous-client-ip, 403",
        "Sec-Purpose, prefetch;prerender, 403",
        "Purpose, prefetch, 302",
        "X-Moz, prefetch, 302",
        "X-Purpose, preview, 302"
    })
    void everyPrefetchIsABotAndNoneMayBeKept(String header, String value, int status) {
        Made link = make(admin);

        Reply reply = nobody.withHeader(header, value).get(link.path());

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.header("Cache-Control")).contains("no-store");
        assertThat(counts(link)).isEqualTo("0 visitors, 1 bots");
    }

    @Test
    void neutralPagesButtonLeadsToThePasswordFormWithoutAnError() {
        String path = make(admin, "'password': 'right'").path();
        Client bot = nobody.withHeader("User-Agent", "ExampleBot/1.0 (+https://example.com/bot)");

        Reply form = bot.form(path, "form=1");

        assertThat(form.status()).isEqualTo(200);
        assertThat(form.body()).contains("This link has a password").doesNotContain("not the password");
        assertThat(bot.form(path, "").body()).contains("Open this link?");
        assertProblem(bot.form(path, "form=" + "1".repeat(65)), 400, "invalid-request");
    }

    @Test
    void otherMethodsAreRefusedAndCountNothing() {
        Made link = make(admin);

        Reply reply = nobody.delete(link.path());

        assertProblem(reply, 405, "method-not-allowed");
        assertThat(reply.header("Allow")).isEqualTo("GET, HEAD, POST");
        assertThat(counts(link)).isEqualTo("0 visitors, 0 bots");
    }

    @Test
    void guesserAloneIsThrottledAndMayStillFollowLinks() {
        Made link = make(admin);
        Client guesser = nobody.withHeader("X-Forwarded-For", "192.0.2.66").withKey("wrong");

        List<Integer> statuses = Stream.generate(
                        () -> guesser.get(link.path() + "+").status())
                .limit(120)
                .toList();

        assertThat(statuses.subList(0, 100)).containsOnly(401);
        assertThat(statuses).contains(429);
        assertRedirect(guesser.get(link.path()), 302, URL);
        assertThat(nobody.withKey(link.token()).get(link.path() + "+").status()).isEqualTo(200);
    }

    @Test
    void hostPicksARegisteredDomainWithItsOwnNotFoundUrl() {
        admin.post(
                "/api/v1/domains",
                json("{'baseUrl': 'https://brand.example', 'redirects': {'notFound': '" + URL + "/lost'}}"));
        make(admin, "'code': 'branded', 'domain': 'brand.example'");
        RawClient brand = new RawClient(front.port(), "brand.example");

        await().untilAsserted(() -> assertThat(brand.get("/branded").outcome()).isEqualTo("302 " + URL));
        assertThat(brand.get("/never-made", "Accept: text/html").outcome()).isEqualTo("302 " + URL + "/lost");
        assertProblem(nobody.get("/branded"), 404, "not-found");
    }
}
