package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.release.Balancer.Member;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.StreamSupport;

/** Makes, edits, deletes and visits links, and remembers what it was told, to compare with what a service reports. */
final class Tracker {
    static final String LINKS = "/api/v1/links";

    /** Every link has this tag, so the tag's visitors are the service's. */
    static final String TAG = "rolling";

    private record Told(String target, long visitors) {}

    private final Map<String, Told> links = new ConcurrentHashMap<>();
    private final AtomicLong created = new AtomicLong();
    private final AtomicLong redirects = new AtomicLong();

    /** Makes a link from JSON that has single quotes, and returns the reply. */
    Reply create(Member on, String fields) {
        String body = json(fields.contains("'tags'") ? fields : fields + ", 'tags': ['" + TAG + "']");
        Reply link = on.expect(201, admin -> admin.post(LINKS, body));
        created.incrementAndGet();
        assertThat(links.put(link.text("code"), new Told(link.text("originalUrl"), 0)))
                .as("another link with the code of %s", link)
                .isNull();
        return link;
    }

    void edit(Member on, String code, String fields) {
        Reply link = on.expect(200, admin -> admin.patch(LINKS + "/" + code, json(fields)));
        links.compute(code, (same, told) -> new Told(link.text("originalUrl"), told.visitors()));
    }

    void delete(Member on, String code) {
        on.expect(204, admin -> admin.delete(LINKS + "/" + code));
        links.remove(code);
    }

    /** Where a visit leads: the target, or {@code 404}. */
    String visit(Member on, String code) {
        return visit(on, code, client -> client.get("/" + code));
    }

    String visit(Member on, String code, Function<Client, Reply> request) {
        Reply reply = on.send(request);
        if (reply.status() == 404) {
            return "404";
        }
        assertThat(reply.status()).as("%s answered a visit with %s", on, reply).isBetween(301, 308);
        redirects.incrementAndGet();
        links.computeIfPresent(code, (same, told) -> new Told(told.target(), told.visitors() + 1));
        return reply.header("Location");
    }

    /** Asserts that a service has exactly these links, and has counted each redirect once. Nothing may be in flight. */
    void audit(Member on) {
        assertThat(listed(on)).as("the links on %s", on).containsExactlyInAnyOrderEntriesOf(links);
        JsonNode summary = on.expect(200, admin -> admin.get("/summary")).json();
        assertThat(summary.get("urls").asLong())
                .as("links ever made, on %s", on)
                .isEqualTo(created.get());
        assertThat(summary.get("activeUrls").asLong())
                .as("links left, on %s", on)
                .isEqualTo(links.size());
        for (String scope : List.of("", "?tag=" + TAG)) {
            JsonNode stats =
                    on.expect(200, admin -> admin.get("/api/v1/stats" + scope)).json();
            JsonNode views =
                    on.expect(200, admin -> admin.get("/api/v1/views" + scope)).json();
            assertThat(List.of(
                            stats.get("visitors").asLong(), sum(stats.get("browsers")), sum(views.findValues("count"))))
                    .as("visitors in all, by browser and by day, at /api/v1/stats%s on %s", scope, on)
                    .containsOnly(redirects.get());
        }
    }

    @Override
    public String toString() {
        return created + " creates and " + redirects + " redirects";
    }

    /** An object of fields that are written with single quotes. */
    static String json(String fields) {
        return "{" + fields.replace('\'', '"') + "}";
    }

    private static Map<String, Told> listed(Member on) {
        Map<String, Told> listed = new HashMap<>();
        String cursor = "";
        while (cursor != null) {
            String path = LINKS + "?limit=1000" + cursor;
            JsonNode page = on.expect(200, admin -> admin.get(path)).json();
            for (JsonNode link : page.get("links")) {
                listed.put(
                        link.get("code").asText(),
                        new Told(
                                link.get("originalUrl").asText(),
                                link.get("visitors").asLong()));
            }
            cursor = page.hasNonNull("next") ? "&cursor=" + page.get("next").asText() : null;
        }
        return listed;
    }

    private static long sum(Iterable<JsonNode> counts) {
        return StreamSupport.stream(counts.spliterator(), false)
                .mapToLong(JsonNode::asLong)
                .sum();
    }
}
