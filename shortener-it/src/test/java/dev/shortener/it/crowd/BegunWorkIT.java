package dev.shortener.it.crowd;

import static dev.shortener.it.crowd.Crowd.get;
import static dev.shortener.it.crowd.Crowd.post;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.service.Service;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An import or an export that has begun runs to its end. */
@Tag("slow")
class BegunWorkIT {
    private static final String KEY = "X-Api-Key: " + Service.ADMIN_KEY + "\r\n";
    private static final int LINKS = 30_000;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** About 10 MB: too large for the service's memory, and for a socket's buffers. */
    private final String file = IntStream.range(0, LINKS)
            .mapToObj(i -> "link" + i + ",https://example.com/" + "a".repeat(300) + i)
            .collect(joining("\n", "code,url\n", "\n"));

    @Test
    void importOutlastsAResetOfItsConnection() throws IOException {
        try (Service service = Service.start(Map.of())) {
            try (var socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
                socket.setSoLinger(true, 0);
                socket.getOutputStream().write((post("/api/v1/import", KEY, file.length()) + file).getBytes(UTF_8));
                await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> links(service) > 0);
            }

            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(links(service)).isEqualTo(LINKS));
        }
    }

    @Test
    void exportOutlastsAFullQueue() throws IOException, InterruptedException {
        try (Service service = Service.start(Map.of())) {
            assertThat(service.admin().post("/api/v1/import", file).status()).isEqualTo(200);
            URLConnection export = URI.create(service.url() + "/api/v1/export?format=csv")
                    .toURL()
                    .openConnection();
            export.setRequestProperty("X-Api-Key", Service.ADMIN_KEY);
            export.setReadTimeout((int) PATIENCE.toMillis());

            try (var rows = new BufferedReader(new InputStreamReader(export.getInputStream(), UTF_8))) {
                CompletableFuture<Long> count;
                try (var crowd = new Crowd(service)) {
                    // More than may wait for a thread, and each asks again as soon as it is answered.
                    crowd.add(560, get("/api/v1/links?q=nothing", KEY).repeat(40));
                    Thread.sleep(2000);
                    count = CompletableFuture.supplyAsync(
                            () -> rows.lines().skip(1).count());
                    Thread.sleep(4000);
                }

                assertThat(count).succeedsWithin(PATIENCE).isEqualTo((long) LINKS);
            }
        }
    }

    private static long links(Service service) {
        return service.client().get("/summary").json().get("urls").asLong();
    }
}
