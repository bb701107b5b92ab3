package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.tree;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Managing domains, and naming the links on them. */
class DomainRoutesIT extends DefaultService {
    private static final String DOMAINS = "/api/v1/domains";
    private static final String ON_BRAND = "?domain=brand.example";
    private static final List<String> READS = List.of(
            "/api/v1/links/%s",
            "/api/v1/links/%s/history",
            "/api/v1/links/%s/stats",
            "/api/v1/links/%s/views",
            "/info/%s",
            "/api/v1/lookup/%s",
            "/api/v1/qr/%s");

    @BeforeAll
    static void addBrand() {
        add("https://brand.example");
    }

    @Test
    void domainIsAddedListedEditedAndRemovedOnceItHasNoLinks() {
        Reply added = admin.post(
                DOMAINS,
                json("{'baseUrl': 'http://life.example:8080/go/', 'redirects': {'root': 'example.com/home'}}"));
        String path = DOMAINS + "/life.example:8080";
        assertThat(added.status()).isEqualTo(201);
        assertThat(added.json()).isEqualTo(tree("""
                {'domain': 'life.example:8080', 'baseUrl': 'http://life.example:8080/go', 'default': false,
                 'redirects': {'root': 'https://example.com/home', 'notFound': null}}"""));

        JsonNode listed = admin.get(DOMAINS).json().get("domains");
        assertThat(listed).contains(added.json());
        assertThat(listed.get(0).get("baseUrl").asText()).isEqualTo(service.url());
        assertThat(listed.get(0).get("default").asBoolean()).isTrue();

        assertThat(admin.patch(path, json("{'redirects': {'notFound': 'https://example.com/404'}}"))
                        .json()
                        .get("redirects"))
                .isEqualTo(tree("{'root': 'https://example.com/home', 'notFound': 'https://example.com/404'}"));
        assertThat(admin.patch(path, json("{'baseUrl': 'https://life.example:8080/go', 'redirects': {'root': null}}"))
                        .json()
                        .get("redirects"))
                .isEqualTo(tree("{'root': null, 'notFound': 'https://example.com/404'}"));
        assertThat(admin.patch(path, json("{'redirects': null}")).json().get("redirects"))
                .isEqualTo(tree("{'root': null, 'notFound': null}"));

        String link =
                make(admin, "'domain': 'life.example:8080', 'code': 'last'").api() + "?domain=life.example:8080";
        assertThat(admin.get(link).text("shortUrl")).isEqualTo("https://life.example:8080/go/last");
        assertProblem(admin.delete(path), 409, "domain-in-use");
        admin.delete(link);
        assertThat(admin.delete(path).status()).isEqualTo(204);
        assertProblem(admin.delete(path), 400, "unknown-domain");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            400 | baseUrl            | {}
            400 | baseUrl            | {'baseUrl': 'ftp://new.example'}
            400 | 'redirects'        | {'baseUrl': 'https://new.example', 'redirects': 'example.com'}
            400 | redirects.home     | {'baseUrl': 'https://new.example', 'redirects': {'home': 'example.com'}}
            400 | redirects.root     | {'baseUrl': 'https://new.example', 'redirects': {'root': 1}}
            400 | redirects.notFound | {'baseUrl': 'https://new.example', 'redirects': {'notFound': 'https://brand.example/a'}}
            409 | brand.example      | {'baseUrl': 'http://BRAND.example'}
            """)
    void wrongDomainIsRefusedByName(int status, String named, String body) {
        Reply reply = admin.post(DOMAINS, json(body));

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.text("detail")).contains(named);
        assertThat(admin.get(DOMAINS).body()).doesNotContain("new.example");
    }

    @ParameterizedTest
    @CsvSource({
        "brand.example, 200",
        "BRAND.example, 200",
        "localhost, 200",
        "brand.exampl, 404",
        "sub.brand.example, 404",
        "a%20b, 404",
        "'', 400"
    })
    void anyoneMayAskWhetherAHostIsServed(String host, int status) {
        assertThat(nobody.get(DOMAINS + "/check?domain=" + host).status()).isEqualTo(status);
    }

    @Test
    void sameCodeOnTwoDomainsIsTwoLinksWithATokenEach() {
        Made home = make(admin, "'code': 'sale'");
        Client holder = nobody.withKey(
                make(admin, "'code': 'sale', 'domain': 'Brand.Example'").token());

        Reply edited = holder.patch(home.api() + ON_BRAND, json("{'url': 'https://example.com/brand'}"));
        assertThat(edited.text("domain")).isEqualTo("brand.example");
        assertThat(admin.get(home.api()).json().get("domain").isNull()).isTrue();
        assertThat(nobody.get("/info/sale" + ON_BRAND).text("originalUrl")).isEqualTo("https://example.com/brand");
        assertThat(nobody.get("/api/v1/lookup/sale" + ON_BRAND).text("url")).isEqualTo("https://example.com/brand");
        assertThat(nobody.get("/info/sale?domain=localhost:" + service.port()).text("originalUrl"))
                .isEqualTo(URL);
        assertThat(admin.get(home.api() + "/history").json().get("changes")).isEmpty();
        assertThat(holder.get(home.api() + "/history" + ON_BRAND).json().get("changes"))
                .hasSize(1);

        nobody.withHeader("User-Agent", CHROME).get("/sale");
        assertThat(admin.get(home.api() + "/stats").text("visitors")).isEqualTo("1");
        assertThat(holder.get(home.api() + "/stats" + ON_BRAND).text("visitors"))
                .isEqualTo("0");
        assertThat(Http.total(holder.get(home.api() + "/views" + ON_BRAND))).isZero();

        assertProblem(holder.delete(home.api()), 403, "forbidden");
        assertProblem(nobody.withKey(home.token()).delete(home.api() + ON_BRAND), 403, "forbidden");
        assertProblem(nobody.withKey(home.token()).delete("/url" + ON_BRAND), 404, "unknown-token");
        assertThat(holder.delete("/url").text("deleted")).isEqualTo("sale");
        assertProblem(admin.get(home.api() + ON_BRAND), 404, "not-found");
        assertThat(admin.get(home.api()).status()).isEqualTo(200);
    }

    @Test
    void misspeltDomainChangesNoLink() {
        Made link = make(admin);
        String query = "?Domain=brand.example";

        assertThat(List.of(
                        admin.patch(link.api() + query, json("{'url': 'example.com/other'}")),
                        admin.delete(link.api() + query),
                        admin.post("/api/v1/links/delete" + query, json("{'codes': ['" + link.code() + "']}"))))
                .allSatisfy(reply -> assertProblem(reply, 400, "invalid-request"));
        assertThat(admin.get(link.api()).text("originalUrl")).isEqualTo(URL);
    }

    @Test
    void everyWayToCreateListAndDeleteTakesTheDomain() {
        add("https://ways.example");
        String onWays = "?domain=ways.example";
        for (String path : List.of("/create", "/api/v1/links", "/", "/api/v1/shorten", "/api/shorten")) {
            String body = json("{'%s': 'example.com'}".formatted(path.equals("/api/shorten") ? "originalUrl" : "url"));
            assertThat(admin.post(path + onWays, body).body()).as(path).contains("https://ways.example/");
            assertProblem(nobody.post(path + onWays, body), 401, "unauthorized");
        }
        Reply batch = admin.post("/api/v1/links/batch" + onWays, json("""
                {'links': [{'url': 'example.com', 'code': 'both'},
                           {'url': 'example.com', 'code': 'both', 'domain': 'brand.example'},
                           {'url': 'example.com', 'domain': 'none.example'}]}"""));
        assertThat(batch.json().findValuesAsText("domain")).containsExactly("ways.example", "brand.example");
        assertThat(batch.json().at("/results/2/problem/code").asText()).isEqualTo("unknown-domain");

        admin.post("/api/v1/links/delete" + onWays, json("{'codes': ['both']}"));
        assertThat(admin.get("/api/v1/links/both" + ON_BRAND).status()).isEqualTo(200);
        for (String list : List.of("/api/v1/links", "/api/v1/list")) {
            assertThat(admin.get(list + onWays).json().findValuesAsText("domain"))
                    .hasSize(5)
                    .containsOnly("ways.example");
            assertThat(admin.get(list + "?domain=localhost:" + service.port()).body())
                    .doesNotContain(".example/");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"none.example", "https://brand.example", "brand.example%1F"})
    void unknownDomainIsRefusedOnEveryRoute(String name) {
        Made link = make(admin);
        String query = "?domain=" + name;
        String body = json("{'url': 'example.com'}");

        READS.forEach(path -> assertProblem(admin.get(path.formatted(link.code()) + query), 400, "unknown-domain"));
        assertThat(List.of(
                        admin.get("/api/v1/links" + query),
                        admin.get("/api/v1/list" + query),
                        admin.patch(link.api() + query, body),
                        admin.delete(link.api() + query),
                        nobody.withKey(link.token()).delete("/url" + query),
                        admin.post("/create" + query, body),
                        admin.post("/api/v1/shorten" + query, body),
                        admin.post("/api/v1/links/batch" + query, "{\"links\": [" + body + "]}"),
                        admin.post("/api/v1/links/delete" + query, json("{'codes': ['" + link.code() + "']}"))))
                .allSatisfy(reply -> assertProblem(reply, 400, "unknown-domain"));
        assertThat(admin.get(link.api()).text("originalUrl")).isEqualTo(URL);
    }

    @Test
    void summaryOfAllDomainsRefusesOne() {
        Reply reply = admin.get("/summary" + ON_BRAND);

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains("all domains");
    }

    @Test
    void linkCannotMoveToAnotherDomain() {
        assertThat(admin.patch(make(admin).api(), json("{'domain': 'brand.example'}"))
                        .text("detail"))
                .contains("'domain' cannot change");
    }

    @Test
    void apiIgnoresTheHost() throws IOException {
        make(admin, "'code': 'hosted'");
        make(admin, "'code': 'hosted', 'domain': 'brand.example'");
        String home = service.url() + "/";

        assertThat(sendToBrandHost("GET /api/v1/links/hosted", "")).contains(home + "hosted");
        assertThat(sendToBrandHost("POST /create", "url=example.com")).contains(home);
        assertThat(sendToBrandHost("POST /", "url=example.com")).contains(home);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"docs/stats", "team/wiki/history", "v1.2", "menu.json", "распродажа", "セール/春", "🎉", "batch"})
    void anyCodeCanBeNamedOnEveryRoute(String code) {
        for (String query : List.of("", ON_BRAND)) {
            Reply made = admin.post("/api/v1/links" + query, json("{'url': 'example.com', 'code': '" + code + "'}"));
            Client holder = nobody.withKey(made.text("deleteToken"));
            String encoded = URLEncoder.encode(code, UTF_8);
            String link = "/api/v1/links/" + encoded + query;

            READS.forEach(path -> assertThat(
                            holder.get(path.formatted(encoded) + query).status())
                    .as(path)
                    .isEqualTo(200));
            assertThat(holder.patch(link, json("{'title': 'New'}")).text("code"))
                    .isEqualTo(code);
            assertThat(holder.delete(link).status()).isEqualTo(204);
        }
    }

    @Test
    void encodedSlashIsPartOfTheCodeAndABareOneIsNot() {
        make(admin, "'code': 'pair'");
        make(admin, "'code': 'pair/stats'");

        assertThat(admin.get("/api/v1/links/pair%2Fstats").text("code")).isEqualTo("pair/stats");
        assertThat(admin.get("/api/v1/links/pair/stats").json().has("browsers")).isTrue();
        assertProblem(admin.get("/api/v1/links/pair%252Fstats"), 404, "not-found");
    }

    @Test
    void qrCodeHasTheLinksOwnDomainAndTheColoursAndMarginAskedFor() throws IOException, ReaderException {
        make(admin, "'code': 'qr/é', 'domain': 'brand.example'");
        String path = "/api/v1/qr/qr%2F%C3%A9" + ON_BRAND + "&color=1A237E&background=%23fff8e1";

        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(nobody.get(path).bytes()));
        int[] pixels = image.getRGB(0, 0, 300, 300, null, 0, 300);
        var bitmap = new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(300, 300, pixels)));
        assertThat(new QRCodeReader().decode(bitmap).getText()).isEqualTo("https://brand.example/qr/%C3%A9");
        assertThat(IntStream.of(pixels).distinct()).containsExactly(0xfffff8e1, 0xff1a237e);
        assertThat(nobody.get(path + "&format=svg&margin=1").body())
                .contains("fill=\"#fff8e1\"/><path d=\"M1 1h", "fill=\"#1a237e\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "color=red",
                "color=000",
                "background=%22%3E0000",
                "color=eeeeee",
                "background=000000",
                "margin=-1",
                "margin=21"
            })
    void qrStyleThatIsWrongOrWillNotScanIsRefusedByName(String parameter) {
        Reply reply = nobody.get("/api/v1/qr/" + make(admin).code() + "?" + parameter);

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains("'" + parameter.replaceFirst("=.*", "'"));
    }

    private static void add(String baseUrl) {
        assertThat(admin.post(DOMAINS, json("{'baseUrl': '" + baseUrl + "'}")).status())
                .isEqualTo(201);
    }

    /** The JDK's client does not let a caller set {@code Host}. */
    private static String sendToBrandHost(String methodAndPath, String form) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    methodAndPath + " HTTP/1.1",
                                    "Host: brand.example",
                                    "X-Api-Key: " + Service.ADMIN_KEY,
                                    "Content-Type: application/x-www-form-urlencoded",
                                    "Content-Length: " + form.length(),
                                    "Connection: close",
                                    "",
                                    form)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
