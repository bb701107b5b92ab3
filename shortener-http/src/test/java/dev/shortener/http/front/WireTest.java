package dev.shortener.http.front;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.http.boot.RunningService;
import dev.shortener.http.settings.ServiceSettings;
import dev.shortener.link.CreatedLink;
import dev.shortener.link.LinkRequest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a raw socket can send. */
class WireTest {
    private static final String TARGET = "http://example.com/%2F+&x={}|";
    private static final String KEY = "X-Api-Key: admin\r\n";

    private static RunningService server;
    private static int port;

    @BeforeAll
    static void start() throws IOException {
        try (var free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        server = RunningService.start(ServiceSettings.read(
                null,
                Map.of(
                        "SHORTENER_PORT",
                        "" + port,
                        "SHORTENER_STORE",
                        "memory",
                        "SHORTENER_BASE_URL",
                        "http://localhost/go/",
                        "SHORTENER_ADMIN_KEY",
                        "admin",
                        "SHORTENER_CORS_ORIGINS",
                        "https://app.example"),
                warning -> {}));
        server.shortener().links().create(LinkRequest.of(TARGET).withCode("abc"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aDeepPipelineOfVisitsAndRoutesIsAnsweredInOrder() throws IOException {
        String round = get("/abc") + get("/summary") + request("HEAD", "/nope", "", "") + get("/api/v1/links");

        assertThat(statuses(round.repeat(100)))
                .isEqualTo("302 200 404 401 ".repeat(100).strip());
    }

    @Test
    void aPipelinedVisitSeesTheCreateBeforeIt() throws IOException {
        String form = "Content-Type: application/x-www-form-urlencoded\r\n";

        assertThat(exchange(request("POST", "/create", form, "{\"code\":\"new\",\"url\":\"" + TARGET + "\"}")
                        + get("/new")))
                .contains("location: " + TARGET + "\r\n");
    }

    @Test
    void http10ClosesUnlessAskedToKeepAlive() throws IOException {
        assertThat(statuses(
                        "GET /abc HTTP/1.0\r\nConnection: keep-alive\r\n\r\nGET /abc HTTP/1.0\r\n\r\n" + get("/abc")))
                .isEqualTo("302 302");
    }

    @Test
    void theBodyOfAGetIsNotTakenForARequest() throws IOException {
        assertThat(statuses(request("GET", "/abc", "", get("/summary")) + get("/nope")))
                .isEqualTo("302 404");
    }

    @ParameterizedTest
    @CsvSource({
        "/go/abc, 302",
        "http://any:1/go/%61bc?{|%, 302",
        "/go/info/abc?{|%, 200",
        "/goabc, 404",
        "/a|{b}%, 404",
        "/info/%zz;+, 404",
        "/API/abc, 404",
        "*, 400"
    })
    void everySpellingOfATargetIsAnswered(String target, String status) throws IOException {
        assertThat(statuses(get(target))).isEqualTo(status);
    }

    @Test
    void whatIsTooLargeOrMalformedGetsAProblem() throws IOException {
        assertThat(exchange(get("/" + "a".repeat(20_000)))).contains("414", "too-large");
        assertThat(exchange(request("GET", "/abc", "A: " + "a".repeat(40_000) + "\r\n", "")))
                .contains("431", "too-large");
        assertThat(exchange(chunked("/create", 3))).contains("413", "128 KiB");
        assertThat(exchange(chunked("/api/v1/links/batch", 129))).contains("413", "8 MiB");
        assertThat(exchange(request("POST", "/create", "Content-Type: multipart/form-data\r\n", "x")))
                .contains("400", "invalid-request");
        assertThat(exchange(request("PUT", "/create", "", ""))).contains("405", "application/problem+json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1\r\n",
                "HTTP/1.1\r\nHost: a\r\nHost: b\r\n",
                "HTTP/1.0\r\nHost: a\r\nHost: a\r\n",
                "HTTP/1.1\r\nHost: a b\r\n",
                "HTTP/1.1\r\nHost: user@a/b\r\n",
                "HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: gzip\r\n",
                "HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: gzip, chunked\r\n",
                "HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\nContent-Length: 2\r\n",
                "HTTP/2.0\r\nHost: a\r\n"
            })
    void anAmbiguousHeadIsRefusedAndNothingAfterItIsRead(String rest) throws IOException {
        for (String path : List.of("/abc", "/summary")) {
            assertThat(statuses("GET " + path + " " + rest + "\r\n" + get("/abc")))
                    .isEqualTo("400");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/health", "/ui", "/api/v9", "/api/docs/swagger-ui.js", "/api/v1/export", "/abc"})
    void headGetsTheHeadersOfGetAndKeepsTheConnection(String path) throws IOException {
        String toGet = exchange(request("GET", path, KEY, ""));
        String[] toHead = exchange(request("HEAD", path, KEY, "") + get("/abc")).split("\r\n\r\n", -1);

        assertThat(framing(toHead[0])).isEqualTo(framing(toGet.substring(0, toGet.indexOf("\r\n\r\n"))));
        assertThat(toHead).hasSize(3);
        assertThat(toHead[1]).startsWith("HTTP/1.1 302");
    }

    @Test
    void anExportOverHttp10HasNoChunks() throws IOException {
        String[] reply = exchange("GET /api/v1/export HTTP/1.0\r\nConnection: keep-alive\r\n" + KEY + "\r\n")
                .split("\r\n\r\n", 2);

        assertThat(reply[0]).contains(" 200 ").doesNotContainIgnoringCase("transfer-encoding", "keep-alive");
        assertThat(reply[1].lines()).hasSizeGreaterThan(2).allMatch(line -> line.matches("\\{.*}"));
    }

    @Test
    void everyReplyHasADate() throws IOException {
        String preflight = "Origin: https://app.example\r\nAccess-Control-Request-Method: POST\r\n";
        for (String request : List.of(
                request("OPTIONS", "/create", preflight, ""), get("/abc"), get("/api/v9"), get("/summary"), get("*"))) {
            assertThat(exchange(request)).containsPattern("(?i)\r\ndate: \\w{3}, \\d\\d ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/import, '', 401",
        "/api/v1/links/batch, '', 401",
        "/api/v1/links/delete, wrong, 401",
        "/ui/import, '', 303"
    })
    void aLargeBodyIsNotAskedForWithoutTheRight(String path, String key, String status) throws IOException {
        String headers = (key.isEmpty() ? "" : "X-Api-Key: " + key + "\r\n") + "Expect: 100-continue\r\n";

        assertThat(firstLine("POST " + path + " HTTP/1.1\r\nHost: a\r\n" + headers + "Content-Length: 5000000\r\n\r\n"))
                .startsWith("HTTP/1.1 " + status);
    }

    @Test
    void aLargeBodyIsAskedForWithTheRight() throws IOException {
        assertThat(firstLine("POST /api/v1/import HTTP/1.1\r\nHost: a\r\n" + KEY
                        + "Expect: 100-continue\r\nContent-Length: 5000000\r\n\r\n"))
                .startsWith("HTTP/1.1 100");
    }

    @Test
    void theUnwantedBodyOfARefusedRequestIsSkipped() throws IOException {
        assertThat(statuses(request("POST", "/api/v1/import", "", get("/abc").repeat(50_000)) + get("/nope")))
                .isEqualTo("401 404");
    }

    @Test
    void aTokenGetsNoLargeBody() throws IOException {
        CreatedLink link = server.shortener().links().create(LinkRequest.of(TARGET));
        String key = "X-Api-Key: " + link.token().orElseThrow().value() + "\r\n";
        String body = "{\"codes\": [\"" + link.link().code() + "\"]}";

        assertThat(exchange(request("POST", "/api/v1/links/delete", key, body + " ".repeat(140_000))))
                .contains("413", "128 KiB");
        assertThat(statuses(request("POST", "/api/v1/links/delete", key, body))).isEqualTo("200");
    }

    @Test
    void aBodyTooLargeForMemoryArrivesWhole() throws IOException {
        String rows = "url\n" + ("https://example.com/" + "a".repeat(1000) + "\n").repeat(3000);

        assertThat(exchange(request("POST", "/api/v1/import?dryRun=true", KEY, rows)))
                .contains("\"imported\":1,\"unchanged\":2999,\"problemCount\":0");
    }

    private static List<String> framing(String head) {
        return head.lines()
                .filter(line -> line.matches("(?i)HTTP/.*|(content-|transfer-|connection).*"))
                .toList();
    }

    /** Keeps its side of the connection open, as a client does that waits to be told to continue. */
    private static String firstLine(String request) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1)).readLine();
        }
    }

    private static String get(String target) {
        return request("GET", target, "", "");
    }

    private static String request(String method, String target, String headers, String body) {
        return method + " " + target + " HTTP/1.1\r\nHost: a\r\n" + headers + "Content-Length: " + body.length()
                + "\r\n\r\n" + body;
    }

    private static String chunked(String path, int chunksOf64Kib) {
        return "POST " + path + " HTTP/1.1\r\nHost: a\r\n" + KEY + "Transfer-Encoding: chunked\r\n\r\n"
                + ("10000\r\n" + " ".repeat(65_536) + "\r\n").repeat(chunksOf64Kib) + "0\r\n\r\n";
    }

    private static String statuses(String requests) throws IOException {
        return Pattern.compile("HTTP/1\\.[01] (\\d{3})")
                .matcher(exchange(requests))
                .results()
                .map(status -> status.group(1))
                .collect(Collectors.joining(" "));
    }

    private static String exchange(String requests) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write(requests.getBytes(ISO_8859_1));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
        }
    }
}
