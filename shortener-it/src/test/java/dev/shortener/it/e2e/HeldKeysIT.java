package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.IPHONE;
import static dev.shortener.it.e2e.Http.SLACK;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.rows;
import static dev.shortener.it.e2e.Http.total;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.RawClient;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A key that is held to some domains learns nothing of the others. Every route that takes GET is read before and after the
 * other domains get links and visits, all marked with {@link #MARK}, so a route that is added later is covered too.
 */
@Tag("slow")
class HeldKeysIT {

    private static final String BRAND = "brand.example";
    private static final String SHOP = "shop.example";
    private static final String MARK = "hush";
    private static final String OTHER = MARK + ".example";

    /** What changes from one reply to the next: a form's random values, and the time of day. */
    private static final Pattern FLEETING = Pattern.compile("(csrf|nonce)\" value=\"[\\w-]+|\\d\\d:\\d\\d");

    /** Each is also sent to the routes that do not take it, whose refusals must tell nothing either. */
    private static final List<String> QUERIES = List.of(
            "",
            "?format=csv",
            "?tag=both",
            "?name=both",
            "?name=both&table=top-links",
            "?from=2020-01-01",
            "?country=KP",
            "?sort=visitors",
            "?table=referrers",
            "?creator=admin",
            "?q=us",
            "?domain=" + BRAND + "&code=sale",
            "?domain=" + OTHER + "&code=sale");

    private static final Map<String, String> BEFORE = new TreeMap<>();
    private static final Map<String, String> AFTER = new TreeMap<>();

    private static Service service;
    private static Client admin;
    private static Client onOne;
    private static Client onTwo;
    private static Client maker;

    @BeforeAll
    static void start() {
        // It is about noon there, so no test runs across midnight.
        ZoneOffset zone = ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
        service = Service.start(Map.of(
                "SHORTENER_STORE", "memory",
                "SHORTENER_ANONYMOUS", "none",
                "SHORTENER_GEO_HEADER", "Country",
                "SHORTENER_TIME_ZONE", zone.getId()));
        admin = service.admin();
        for (String domain : List.of(BRAND, SHOP, OTHER)) {
            admin.post("/api/v1/domains", json("{'baseUrl': 'https://" + domain + "'}"));
        }
        onOne = heldTo("edit", BRAND);
        onTwo = heldTo("read", BRAND, SHOP);
        maker = heldTo("create", BRAND);
        Made own = make(maker, "'code': 'sale', 'tags': ['both'], 'domain': '" + BRAND + "'");
        make(admin, "'code': 'sale', 'tags': ['both', 'shop'], 'domain': '" + SHOP + "'");
        visit(BRAND, "sale", 3, CHROME, "DE", "friend.example");
        visit(SHOP, "sale", 2, CHROME, "FR", "friend.example");

        readEverything(BEFORE);
        fillOtherDomains(admin.get(own.api() + "?domain=" + BRAND)
                .json()
                .at("/creator/id")
                .asText());
        readEverything(AFTER);
    }

    @AfterAll
    static void stop() {
        try (Service stopping = service) {
            assertThat(stopping.output()).doesNotContain("Exception");
        }
    }

    @Test
    void noReplyChangesWhenOtherDomainsGetLinksAndVisits() {
        assertThat(AFTER).hasSizeGreaterThan(500).containsOnlyKeys(BEFORE.keySet());
        assertThat(AFTER.keySet())
                .filteredOn(request -> !Objects.equals(AFTER.get(request), BEFORE.get(request)))
                .isEmpty();
    }

    @Test
    void noReplyHasAMarkThatItsRequestDidNotHave() {
        assertThat(admin.get("/api/v1/links").body()).contains(MARK);
        assertThat(AFTER.entrySet())
                .filteredOn(
                        each -> (each.getKey().contains(OTHER) ? each.getValue().replace(OTHER, "") : each.getValue())
                                .contains(MARK))
                .extracting(Map.Entry::getKey)
                .isEmpty();
    }

    @Test
    void theNumbersAreExactlyThoseOfItsDomains() {
        assertThat(admin.get("/summary").text("visitors")).isEqualTo("33");
        assertNumbers(onOne, 1, 3, "{'DE': 3}");
        assertNumbers(onTwo, 2, 5, "{'DE': 3, 'FR': 2}");
        assertThat(maker.get("/api/v1/link-totals").text("visitors")).isEqualTo("3");
        assertThat(heldTo("read", "localhost:" + service.port())
                        .get("/api/v1/stats")
                        .text("visitors"))
                .isEqualTo("14");
    }

    @Test
    void whatCoversOtherDomainsIsRefused() {
        assertThat(Stream.of(
                        "/summary",
                        "/metrics",
                        "/api/v1/export",
                        "/info/sale",
                        "/api/v1/links/sale",
                        "/api/v1/links?domain=" + SHOP,
                        "/api/v1/stats?domain=" + SHOP,
                        "/ui/overview?domain=" + SHOP))
                .allSatisfy(
                        path -> assertThat(onOne.get(path).status()).as(path).isEqualTo(403));
        assertProblem(onOne.delete("/api/v1/links/sale?domain=" + SHOP), 403, "forbidden");
        assertProblem(onOne.post("/api/v1/links", json("{'url': 'example.com', 'code': 'sale'}")), 403, "forbidden");
    }

    private static void assertNumbers(Client key, int links, int visitors, String countries) {
        for (String query : List.of("", "?tag=both", "?from=2020-01-01")) {
            Reply stats = key.get("/api/v1/stats" + query);
            assertThat(stats.json().get("visitors").asInt()).isEqualTo(visitors);
            assertThat(stats.json().get("countries")).isEqualTo(tree(countries));
            assertThat(stats.text("bots")).isEqualTo("0");
            assertThat(total(key.get("/api/v1/views" + query))).isEqualTo(visitors);
            assertThat(key.get("/api/v1/top" + query).json().get("links")).hasSize(links);
        }
        assertThat(key.get("/api/v1/link-totals").json())
                .isEqualTo(tree("{'links': " + links + ", 'activeLinks': " + links + ", 'visitors': " + visitors
                        + ", 'complete': true}"));
        assertThat(key.get("/api/v1/tags").json().at("/tags/0"))
                .isEqualTo(tree("{'tag': 'both', 'visitors': " + visitors + "}"));
        assertThat(key.get("/api/v1/domains").json().get("domains")).hasSize(links);
        assertThat(rows(key.get("/ui/links/csv"))).hasSize(1 + links);
        assertThat(rows(key.get("/ui/overview/csv?table=referrers")))
                .hasSize(2)
                .last()
                .asString()
                .contains("friend.example\"," + visitors + ",");
        for (String page : List.of("/ui/overview", "/ui/tag?name=both")) {
            assertThat(key.get(page).body())
                    .containsPattern("id=\"visits\"[^>]*>" + visitors + "<")
                    .doesNotContain("Links ever made");
        }
    }

    /** One of the links belongs to the key that only creates, though it is not on that key's domain. */
    private static void fillOtherDomains(String makerId) {
        Client marked = service.client()
                .withKey(admin.post("/api/v1/keys", json("{'name': '" + MARK + "', 'role': 'create'}"))
                        .text("key"));
        for (String domain : List.of("localhost:" + service.port(), OTHER)) {
            for (String code : List.of("sale", MARK)) {
                String link =
                        "{'url': 'https://to-%1$s.example', 'title': '%1$s', 'tags': ['both', '%1$s'], 'code': '%2$s', 'domain': '%3$s'}";
                assertThat((code.equals(MARK) ? marked : admin)
                                .post("/api/v1/links", json(link.formatted(MARK, code, domain)))
                                .status())
                        .isEqualTo(201);
                visit(domain, code, 7, IPHONE, "KP", "from-" + MARK + ".test");
                visit(domain, code, 1, SLACK, "KP", "from-" + MARK + ".test");
            }
        }
        assertThat(admin.patch("/api/v1/links/" + MARK, json("{'creator': '" + makerId + "'}"))
                        .status())
                .isEqualTo(200);
    }

    private static void readEverything(Map<String, String> replies) {
        Set<String> routes = DeclaredRoutes.all();
        Map.of("edit", onOne, "read", onTwo, "create", maker).forEach((role, key) -> {
            for (String route : routes) {
                // Anyone may ask for a QR code, or the page that shows one, and so learn that a short URL exists.
                if (route.startsWith("GET ")
                        && !route.matches("GET /(api/v1/qr/.*|ui/created|api/openapi.json|api/docs.*|favicon.ico)")) {
                    String path = route.substring(4).replaceAll("\\{\\w+}", "sale");
                    for (String query : QUERIES) {
                        Reply reply = key.get(path + query);
                        assertThat(reply.status())
                                .as("%s %s: %s", role, path + query, reply)
                                .isLessThan(500);
                        replies.put(
                                role + " " + path + query,
                                FLEETING.matcher(reply.toString()).replaceAll(""));
                    }
                }
            }
        });
    }

    /** A client with a new key, and with the cookie of a browser that has signed in with it. */
    private static Client heldTo(String role, String... domains) {
        String key = admin.post(
                        "/api/v1/keys",
                        json("{'name': 'Held', 'role': '" + role + "', 'domains': ['" + String.join("', '", domains)
                                + "']}"))
                .text("key");
        String csrf = "0".repeat(32);
        String session = service
                .client()
                .withHeader("Cookie", "shortener_csrf=" + csrf)
                .form("/ui/sign-in", "csrf=" + csrf + "&key=" + key)
                .response()
                .headers()
                .allValues("Set-Cookie")
                .stream()
                .filter(cookie -> cookie.startsWith("shortener_session="))
                .findAny()
                .orElseThrow();
        return service.client().withKey(key).withHeader("Cookie", session.substring(0, session.indexOf(';')));
    }

    private static void visit(String host, String code, int times, String agent, String country, String referrer) {
        for (int i = 0; i < times; i++) {
            assertThat(new RawClient(service.port(), host)
                            .get(
                                    "/" + code,
                                    "User-Agent: " + agent,
                                    "Country: " + country,
                                    "Referer: https://" + referrer + "/")
                            .status())
                    .isEqualTo(302);
        }
    }
}
