package dev.shortener.it.crowd;

import static dev.shortener.it.crowd.Crowd.get;
import static dev.shortener.it.crowd.Crowd.post;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Clients that start a request and never finish it, or never read, against a heap of 256 MB. */
@Tag("slow")
class SlowClientsIT {
    private static final String KEY = "X-Api-Key: " + Service.ADMIN_KEY + "\r\n";
    private static final String MULTIPART = "Content-Type: multipart/form-data; boundary=x\r\n";
    private static final String LINK = "{\"url\": \"https://example.com/\"";
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void othersAreServedMeanwhileAndTheHeapComesBack() throws IOException {
        try (Service service = Service.start(Map.of())) {
            service.admin().post("/create", LINK + ", \"code\": \"here\"}");
            assertServes(service);
            long before = Heap.live(service);

            try (var crowd = new Crowd(service)) {
                crowd.add(5800, "GET /here HTTP/1.1\r\nHost: loc");
                crowd.add(500, "GET /here HTTP/1.1\r\n" + "a:b\r\n".repeat(6000));
                crowd.add(1000, get("/api/docs/swagger-ui.js", ""));
                crowd.add(
                        200,
                        get("/api/docs/swagger-ui.css", "") + get("/here", "").repeat(1500));
                crowd.add(2500, post("/create", "", 131_000) + " ".repeat(130_000));
                crowd.add(40, post("/ui/import", MULTIPART, 1_000_000) + "--x");
                crowd.add(40, post("/api/v1/import", KEY, 100_000_000) + "url");
                crowd.add(20, post("/api/v1/links/batch", KEY, 8_000_000) + "{");

                assertServes(service);
            }

            await().atMost(PATIENCE).until(() -> Heap.live(service) < before + 10_000_000);
            assertServes(service);
            assertThat(service.output()).doesNotContain("OutOfMemory", "ERROR");
        }
    }

    @Test
    void pastTheLimitTheConnectionThatHasWaitedLongestIsClosed() throws IOException {
        try (Service service = Service.start(Map.of("SHORTENER_MAX_CONNECTIONS", "20", "SHORTENER_STORE", "memory"));
                var crowd = new Crowd(service)) {
            List<SocketChannel> oldest = crowd.add(1, get("/nothing", ""));
            await().until(() -> oldest.get(0).read(ByteBuffer.allocate(1)) > 0);
            List<SocketChannel> others = crowd.add(20, "GET /");

            await().until(() -> Crowd.isClosed(oldest.get(0)));
            assertThat(others).noneMatch(Crowd::isClosed);
            assertThat(service.client().get("/health").status()).isEqualTo(200);
        }
    }

    @Test
    void headsBodiesAndUnreadRepliesHaveDeadlinesThatAnIdleConnectionOutlasts() throws IOException {
        try (Service service = Service.start(Map.of("SHORTENER_STORE", "memory"));
                var crowd = new Crowd(service)) {
            SocketChannel idle = crowd.add(1, get("/health", "")).get(0);
            SocketChannel unread =
                    crowd.add(1, get("/api/docs/swagger-ui.js", "")).get(0);
            List<SocketChannel> bodies = List.of(
                    crowd.add(1, post("/create", "", 100) + "{").get(0),
                    crowd.add(1, post("/api/v1/import", KEY, 100) + "url").get(0));
            SocketChannel dripping =
                    crowd.add(1, "GET /here HTTP/1.1\r\nHost: ").get(0);

            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> Crowd.isClosed(dripping) || dripping.write(ByteBuffer.wrap(new byte[] {'a'})) < 0);

            for (SocketChannel body : bodies) {
                ByteBuffer reply = ByteBuffer.allocate(12);
                await().until(() -> body.read(reply) > 0);
                assertThat(new String(reply.array(), ISO_8859_1)).isEqualTo("HTTP/1.1 408");
                await().until(() -> Crowd.isClosed(body));
            }
            // Reading would count as progress, so a write finds out whether the service has let go.
            await().atMost(PATIENCE).until(() -> isReset(unread));
            assertThat(Crowd.isClosed(idle)).isFalse();
        }
    }

    private static boolean isReset(SocketChannel connection) {
        try {
            connection.write(ByteBuffer.wrap(new byte[] {'\n'}));
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    private static void assertServes(Service service) {
        Client nobody = service.client();
        assertThat(nobody.get("/here").status()).isEqualTo(302);
        assertThat(nobody.post("/create", LINK + "}").status()).isEqualTo(200);
        assertThat(nobody.get("/health").status()).isEqualTo(200);
        assertThat(service.admin().get("/api/v1/links").status()).isEqualTo(200);
        assertThat(service.admin()
                        .post("/api/v1/import?dryRun=true", "[" + LINK + "}]")
                        .status())
                .isEqualTo(200);
    }
}
