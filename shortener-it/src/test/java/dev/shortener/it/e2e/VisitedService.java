package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.CHROME;
import static dev.shortener.it.e2e.Http.IPHONE;
import static dev.shortener.it.e2e.Http.SLACK;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/**
 * A test class with a service of its own that has had these visitors today, and one bot on {@code app}.
 *
 * <pre>
 * link               tag     visitors
 * app                spring  2 on an iPhone in DE from Facebook, whom the rule "apple" took; 1 with Chrome in FR from t.co
 * 007                        1 with Chrome in DE
 * app, on the brand  spring  2 with Chrome in KR
 * </pre>
 */
abstract class VisitedService {
    static final String BRAND = "brand.example";

    /** It is about noon there, so no test runs across midnight. */
    static ZoneOffset zone;

    static LocalDate today;
    static Service service;
    static Client admin;
    static Made app;

    @BeforeAll
    static void start() throws IOException {
        zone = ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
        today = LocalDate.now(zone);
        service = Service.start(Map.of(
                "SHORTENER_STORE", "memory", "SHORTENER_GEO_HEADER", "Country", "SHORTENER_TIME_ZONE", zone.getId()));
        admin = service.admin();
        admin.post("/api/v1/domains", json("{'baseUrl': 'https://" + BRAND + "'}"));
        app = make(
                admin,
                "'code': 'app', 'tags': ['spring'], 'title': '=1+1', 'rules': [{'name': 'apple',"
                        + " 'when': {'systems': ['iOS']}, 'url': 'https://example.com/ios'}]");
        make(admin, "'code': '007', 'title': '1e3'");
        make(admin, "'code': 'app', 'tags': ['spring'], 'title': 'Café, à la carte', 'domain': '" + BRAND + "'");
        visit("localhost", "app", IPHONE, "DE", "https://l.facebook.com/");
        visit("localhost", "app", IPHONE, "DE", "https://m.facebook.com/");
        visit("localhost", "app", CHROME, "FR", "https://t.co/");
        visit("localhost", "app", SLACK, "US", "");
        visit("localhost", "007", CHROME, "DE", "");
        visit(BRAND, "app", CHROME, "KR", "");
        visit(BRAND, "app", CHROME, "KR", "");
    }

    @AfterAll
    static void stop() {
        try (Service stopping = service) {
            assertThat(stopping.output()).doesNotContain("Exception");
        }
    }

    /** Over a plain socket, since the JDK's client sets {@code Host} itself. */
    private static void visit(String host, String code, String agent, String country, String referrer)
            throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
            String request = "GET /" + code + " HTTP/1.1\r\nHost: " + host + "\r\nUser-Agent: " + agent
                    + "\r\nCountry: " + country + (referrer.isEmpty() ? "" : "\r\nReferer: " + referrer)
                    + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 302");
        }
    }
}
