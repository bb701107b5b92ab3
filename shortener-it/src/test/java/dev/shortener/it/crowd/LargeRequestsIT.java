package dev.shortener.it.crowd;

import static dev.shortener.it.crowd.Crowd.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.contract.internal.Race;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.Store;
import dev.shortener.store.StoredLink;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The largest requests and replies that the limits allow, many at once, against a heap of 256 MB. */
@Tag("slow")
class LargeRequestsIT {
    private static final String KEY = "X-Api-Key: " + Service.ADMIN_KEY + "\r\n";
    private static final String URL = "https://example.com/";
    private static final int EDITED = 300;

    /** The bounds are the service's own, so one store shows them. A Redis client also holds each call in the heap. */
    @Test
    void eachSucceedsWholeOrIsRefusedWhole() throws IOException {
        try (Site site = Backends.named("jedis").newSite();
                Service service = Service.start(site.environment())) {
            Client admin = service.admin();
            List<Code> edited = linksWithLongHistories(site);

            assertAll(EDITED, i -> service.client().get("/" + edited.get(i)), 302);
            assertAll(16, i -> admin.get("/api/v1/links?q=nothing"), 200);
            assertAll(16, i -> admin.get("/api/v1/top?limit=1000"), 200);
            assertAll(4, i -> admin.get("/api/v1/export"), 200);

            batchesAreWhole(admin, service);

            assertAll(6, i -> admin.get("/api/v1/links?limit=1000"), 200);
            try (var crowd = new Crowd(service)) {
                // More than may wait for a thread.
                crowd.add(700, get("/api/v1/links?limit=1000", KEY));
                crowd.add(100, get("/api/v1/export", KEY));
                assertThat(admin.get("/api/v1/links?limit=1000").status()).isIn(200, 503);
                await().atMost(Duration.ofSeconds(60))
                        .until(() -> admin.get("/api/v1/links?limit=1000").status() == 200);
            }
            assertThat(service.output()).doesNotContain("OutOfMemory", "ERROR");
        }
    }

    private static void batchesAreWhole(Client admin, Service service) {
        String link = "{\"url\": \"" + URL + "a".repeat(32_000) + "\"}";
        String batch = "{\"links\": [" + String.join(",", Collections.nCopies(250, link)) + "]}";
        long before = service.client().get("/summary").json().get("urls").asLong();

        List<Integer> made = Race.run(32, i -> {
            Reply reply = admin.post("/api/v1/links/batch", batch);
            assertThat(reply.status()).isIn(200, 503);
            return reply.status() == 503 ? 0 : reply.json().findValues("link").size();
        });

        assertThat(made).containsOnly(0, 250).filteredOn(links -> links > 0).hasSizeGreaterThanOrEqualTo(16);
        assertThat(service.client().get("/summary").json().get("urls").asLong())
                .isEqualTo(before + made.stream().mapToInt(links -> links).sum());
    }

    private static List<Code> linksWithLongHistories(Site site) {
        try (Store store = site.open();
                Shortener shortener = Shortener.builder()
                        .baseUrl("https://sho.example")
                        .store(store)
                        .build()) {
            Code first = shortener.links().create(LinkRequest.of(URL)).link().code();
            for (int i = 0; i < 51; i++) {
                shortener.links().edit(first, LinkOptions.none().target(URL + i + "a".repeat(2100)));
            }
            return copies(store, first);
        }
    }

    private static List<Code> copies(Store store, Code code) {
        var now = Instant.now();
        var link = store.urls().find(List.of(code), now).get(0).link().link();
        List<Code> codes =
                IntStream.range(0, EDITED).mapToObj(i -> new Code("edited" + i)).toList();
        for (Code each : codes) {
            var copy = new StoredLink(
                    each,
                    link.target(),
                    link.version(),
                    null,
                    null,
                    link.created(),
                    null,
                    false,
                    true,
                    0,
                    link.attributes());
            store.urls().insert(List.of(new Insertion(copy, null, Counts.NONE, List.of(), Set.of())), now);
        }
        return codes;
    }

    private static void assertAll(int clients, IntFunction<Reply> request, int status) {
        assertThat(Race.run(clients, i -> request.apply(i).status())).containsOnly(status);
    }
}
