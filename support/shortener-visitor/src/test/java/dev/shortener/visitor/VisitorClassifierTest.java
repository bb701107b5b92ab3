package dev.shortener.visitor;

import static dev.shortener.visitor.RequestParts.address;
import static dev.shortener.visitor.RequestParts.headers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortener.visit.Visitor;
import dev.shortener.visit.Visitor.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorClassifierTest {
    private static final VisitorClassifier VISITORS =
            VisitorClassifier.builder().countryHeader("CF-IPCountry").build();

    @AfterAll
    static void close() {
        VISITORS.close();
    }

    /** The cases are made up for this project, and their results are model-labelled. */
    static List<JsonNode> cases() throws IOException {
        List<JsonNode> cases = new ArrayList<>();
        for (String file : List.of("visitors.jsonl", "in-app.jsonl")) {
            try (InputStream lines = VisitorClassifierTest.class.getResourceAsStream("/cases/" + file)) {
                new ObjectMapper()
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(lines)
                        .readAll(cases);
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void requestCountsUnderItsNames(JsonNode line) {
        List<String> headers =
                new ArrayList<>(List.of("User-Agent", line.get("userAgent").asText()));
        line.path("headers")
                .properties()
                .forEach(header -> headers.addAll(
                        List.of(header.getKey(), header.getValue().asText())));

        Visitor visitor = get(headers(headers.toArray(String[]::new)));

        assertThat(visitor.kind()).isEqualTo(line.get("counts").asText().equals("bot") ? Kind.BOT : Kind.PERSON);
        if (line.has("browser")) {
            assertThat(visitor.browser()).isEqualTo(line.get("browser").asText());
        }
        if (line.has("system")) {
            assertThat(visitor.system()).isEqualTo(line.get("system").asText());
            assertThat(visitor.device()).isEqualTo(line.get("device").asText());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Java/17.0.15",
                "Python-urllib/3.12",
                "node-fetch/1.0 (+https://github.com/bitinn/node-fetch)",
                "Apache-HttpClient/5.4 (Java/21)",
                "Mozilla/4.0 (compatible; Win32; WinHttp.WinHttpRequest.5)",
                "Mozilla/5.0 (compatible; MSIE 10.0; Windows NT 6.2; Trident/6.0)",
                "Mozilla/5.0 (Linux; Android 11; KFTRWI) AppleWebKit/537.36 Silk/130.4.1 like Chrome/130.0.0.0 Safari/537.36",
                "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 HeadlessChrome/141.0.0.0 Safari/537.36"
            })
    void toolOrBrowserThatResemblesABotIsAVisitor(String userAgent) {
        assertThat(get(headers("User-Agent", userAgent)).kind()).isEqualTo(Kind.PERSON);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http.rb/5.2.0 (Mastodon/4.3.1; +https://social.example/)",
                "Mozilla/5.0 (compatible; Newcomer/1.0)",
                "Microsoft Office Word 2014",
                "Mozilla/5.0 (Windows NT 5.1; rv:11.0) Gecko Firefox/11.0 (via ggpht.com GoogleImageProxy)",
                "WordPress/6.7"
            })
    void botIsKnownByItsHabitsOrByUap(String userAgent) {
        assertThat(get(headers("User-Agent", userAgent)).kind()).isEqualTo(Kind.BOT);
    }

    @ParameterizedTest
    @CsvSource({
        "https://WWW.Example.com.:8443/inbox/ann?id=1, www.example.com",
        "https://ann:secret@example.com?a=b@c, example.com",
        "android-app://com.google.android.gm/, com.google.android.gm",
        "http://[2001:db8::1]:80/, [2001:db8::1]",
        "'', Direct",
        "about:blank, Unknown",
        "/page?from=https://example.com, Unknown",
        "https://, Unknown",
        "https://<b>/, Unknown",
        "https://-1, Unknown"
    })
    void referrerIsCutDownToItsHost(String header, String host) {
        assertThat(get(headers("Referer", header)).referrer()).isEqualTo(host);
    }

    @Test
    void onlyATrustedProxySaysWhoAndWhereTheVisitorIs() {
        RequestHeaders headers = headers("X-Forwarded-For", "203.0.113.7", "CF-IPCountry", "NZ");

        Visitor proxied = get(headers);
        Visitor direct =
                VISITORS.classify(address("198.51.100.1"), "GET", headers).join();

        assertThat(proxied.address()).contains("203.0.113.7");
        assertThat(proxied.country()).isEqualTo("NZ");
        assertThat(direct.address()).contains("198.51.100.1");
        assertThat(direct.country()).isEqualTo("Unknown");
    }

    @Test
    void proxysCountryHeaderOutvotesTheClientsOwn() {
        assertThat(get(headers("CF-IPCountry", "FR", "CF-IPCountry", "de")).country())
                .isEqualTo("DE");
    }

    @Test
    void headIsAProbe() {
        assertThat(VISITORS.classify(address("::1"), "HEAD", headers()).join().kind())
                .isEqualTo(Kind.PROBE);
    }

    @Test
    void passwordFormIsNotAReferrer() {
        RequestHeaders headers = headers("Referer", "https://sho.rt/abc");

        assertThat(VISITORS.classify(address("::1"), "POST", headers).join().referrer())
                .isEqualTo("Unknown");
    }

    @ParameterizedTest
    @CsvSource({
        "news.example, news.example",
        "Direct, Direct",
        "<b>, Unknown",
        "https://news.example/ann, Unknown",
        "'', Unknown",
        ", Unknown"
    })
    void formSendsBackAReferrersHostAndNothingElse(String sent, String referrer) {
        RequestHeaders headers = headers("Referer", "https://sho.rt/abc");

        assertThat(VISITORS.classifyForm(address("::1"), headers, sent).join().referrer())
                .isEqualTo(referrer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-AT,de;q=0.9,en;q=0.8   | de-AT
            es-419                    | es-419
            en;q=0.5, fr;q=0.8, de;q=0.8 | fr
            en;q=0.9, ja              | ja
            en ; Q=1.0 , ja           | en
            pt_BR                     | pt-BR
            de;q=0                    | Unknown
            de;q=NaN, fr;q=2, it;q=0.1 | it
            ',,<b>, nl'               | nl
            *, en;q=0.5               | Unknown
            ''                        | Unknown
            """)
    void languageIsTheFirstChoice(String header, String language) {
        assertThat(get(headers("Accept-Language", header)).language()).isEqualTo(language);
    }

    @ParameterizedTest
    @CsvSource({
        "HEAD, '', '', PROBE",
        "HEAD, Googlebot/2.1, '', PROBE",
        "GET, Googlebot/2.1, '', BOT",
        "GET, '', prefetch, BOT"
    })
    void botsAndProbesKeepWhatRulesLookAt(String method, String ending, String purpose, Kind kind) {
        RequestHeaders headers = headers(
                "User-Agent", "Mozilla/5.0 (Linux; Android 14; K) Chrome/140.0.0.0 Mobile Safari/537.36 " + ending,
                "Purpose", purpose,
                "Accept-Language", "de",
                "Referer", "https://news.example/",
                "CF-IPCountry", "AT");

        Visitor visitor =
                VISITORS.classify(address("127.0.0.1"), method, headers).join();

        assertThat(visitor.kind()).isEqualTo(kind);
        assertThat(visitor.address()).contains("127.0.0.1");
        assertThat(visitor)
                .extracting(
                        Visitor::browser,
                        Visitor::system,
                        Visitor::device,
                        Visitor::language,
                        Visitor::referrer,
                        Visitor::country)
                .containsExactly("Google Chrome", "Android", "Phone", "de", "news.example", "AT");
    }

    private static Visitor get(RequestHeaders headers) {
        return VISITORS.classify(address("127.0.0.1"), "GET", headers).join();
    }
}
