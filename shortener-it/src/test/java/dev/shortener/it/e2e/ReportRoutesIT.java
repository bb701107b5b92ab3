package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.makeKey;
import static dev.shortener.it.e2e.Http.total;
import static dev.shortener.it.e2e.Http.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports as JSON: dates, filters, domains and rights. */
class ReportRoutesIT extends VisitedService {
    private static final List<String> BREAKDOWNS = List.of("browsers", "systems", "devices", "referrers", "countries");

    @ParameterizedTest
    @CsvSource({
        "stats, visitors uniqueVisitors bots browsers systems devices referrers countries",
        "stats?format=json&from=&country=, visitors uniqueVisitors bots browsers systems devices referrers countries",
        "stats?tag=spring, visitors bots browsers systems devices referrers countries",
        "links/app/stats?_=1, visitors uniqueVisitors bots browsers systems devices referrers countries variants",
        "links/app/stats?domain=brand.example, visitors uniqueVisitors bots browsers systems devices referrers countries variants",
        "views, by zone views",
        "top, links",
        "top?tag=spring, links complete"
    })
    void replyAboutEveryVisitStatesNoDays(String path, String fields) {
        JsonNode reply = get(path);

        assertThat(reply.fieldNames()).toIterable().containsExactly(fields.split(" ", -1));
        assertThat(reply).noneMatch(JsonNode::isNull);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats", "views", "top", "links/app/stats", "links/app/views"})
    void replyWithDatesStatesItsDays(String path) {
        JsonNode reply = get(path + "?" + thisWeek());

        assertThat(reply.path("from").asText()).isEqualTo(today.minusDays(6).toString());
        assertThat(reply.path("to").asText()).isEqualTo(today.toString());
        assertThat(reply.path("zone").asText()).isEqualTo(zone.getId());
        assertThat(reply.path("detailSince").asText())
                .matches("\\d{4}-\\d\\d-\\d\\d")
                .isLessThanOrEqualTo(today.toString());
    }

    @Test
    void periodIsBrokenDownWithoutUniqueVisitors() {
        JsonNode stats = get("stats?" + thisWeek());

        assertThat(stats.path("uniqueVisitors").isNull()).isTrue();
        assertThat(stats.get("bots").asLong()).isEqualTo(1);
        assertThat(stats.get("countries")).isEqualTo(tree("{'DE': 3, 'KR': 2, 'FR': 1}"));
        assertThat(stats.get("variants")).isEqualTo(tree("{'default': 4, 'apple': 2}"));
        assertThat(stats.get("sites")).isEqualTo(tree("{'Direct': 3, 'Facebook': 2, 'X': 1}"));
    }

    @Test
    void periodWithoutVisitsIsEmpty() {
        String before = "?to=" + today.minusDays(1);

        assertThat(get("stats" + before).get("visitors").asLong()).isZero();
        assertThat(get("links/app/stats" + before).get("variants")).isEqualTo(tree("{}"));
        assertThat(total(admin.get("/api/v1/views" + before))).isZero();
        assertThat(get("top" + before).get("links")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', browser=google+chrome, 4",
        "'', system=iOS, 2",
        "'', device=Phone, 2",
        "'', referrer=l.facebook.com, 1",
        "'', site=Facebook, 2",
        "'', country=de, 3",
        "'', variant=apple, 2",
        "'', country=DE&browser=Google+Chrome, 1",
        "'', country=AQ, 0",
        "'', tag=spring&browser=Google+Chrome, 3",
        "'', domain=brand.example, 2",
        "'', domain=brand.example&country=DE, 0",
        "'', domain=brand.example&tag=spring, 2",
        "links/app/, variant=default, 1",
        "links/app/, domain=brand.example&country=KR, 2"
    })
    void breakdownsAndViewsAgreeOnWhatAQueryLeaves(String link, String query, long visitors) {
        JsonNode stats = get(link + "stats?" + query);
        Reply views = admin.get("/api/v1/" + link + "views?" + query);

        assertThat(stats.get("visitors").asLong()).isEqualTo(visitors);
        assertThat(BREAKDOWNS)
                .map(name -> stats.get(name)
                        .valueStream()
                        .mapToLong(JsonNode::asLong)
                        .sum())
                .containsOnly(visitors);
        assertThat(stats.path("uniqueVisitors").isNull()).isTrue();
        assertThat(total(views)).isEqualTo(visitors);
        assertThat(List.of(stats, views.json()))
                .allSatisfy(reply ->
                        assertThat(reply.fieldNames()).toIterable().contains("from", "to", "zone", "detailSince"));
    }

    @Test
    void defaultDomainIsAskedForByItsName() {
        String own = "?domain=localhost:" + service.port();

        assertThat(get("stats" + own).get("countries")).isEqualTo(tree("{'DE': 3, 'FR': 1}"));
        assertThat(get("stats" + own).path("uniqueVisitors").isNull()).isTrue();
        assertThat(get("tags" + own).get("tags")).isEqualTo(tree("[{'tag': 'spring', 'visitors': 3}]"));
    }

    @Test
    void tagsAreCountedOnOneDomain() {
        assertThat(get("tags").get("tags")).isEqualTo(tree("[{'tag': 'spring', 'visitors': 5}]"));
        assertThat(get("tags?domain=" + BRAND).get("tags")).isEqualTo(tree("[{'tag': 'spring', 'visitors': 2}]"));
    }

    @ParameterizedTest
    @CsvSource({
        "from=2020-01-01, 3 2 1",
        "from=2020-01-01&limit=1, 3",
        "tag=spring, 3 2",
        "domain=brand.example, 2",
        "from=2020-01-01&tag=spring&domain=brand.example, 2"
    })
    void topLinksAreNarrowedAndSayThatTheyAreComplete(String query, String visitors) {
        JsonNode top = get("top?" + query);

        assertThat(top.get("links").findValuesAsText("visitors")).containsExactly(visitors.split(" ", -1));
        assertThat(top.path("complete").booleanValue()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "stats?from=2026-02-01&to=2026-01-01, reversed",
        "top?from=2026-02-01&to=2026-01-01, reversed",
        "links/app/stats?from=2026-02-01&to=2026-01-01&format=csv, reversed",
        "stats?to=2026-02-30, to",
        "top?from=%2B99999-01-01, years",
        "views?by=hour&country=DE, hour",
        "top?country=DE, country",
        "stats?country=DE&country=FR, more than once",
        "links/app/views?site=X&site=X, more than once",
        "stats?countries=DE, countries",
        "links/app/views?tag=spring, tag",
        "views?format=xlsx, json or csv",
        "links?format=jsonl, json or csv",
        "links?format=csv&limit=0, limit",
        "links?format=csv&cursor=made-up, cursor",
        "stats?format=csv&breakdown=cities, countries",
        "stats?format=csv&breakdown=variants, dates",
        "tags?format=csv, format"
    })
    void badQueryIsRefusedWithItsCause(String path, String cause) {
        Reply reply = admin.get("/api/v1/" + path);

        assertProblem(reply, 400, "invalid-request");
        assertThat(reply.text("detail")).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats?", "views?", "top?", "tags?", "links/app/stats?", "links?format=csv&"})
    void unknownDomainIsRefused(String path) {
        assertProblem(admin.get("/api/v1/" + path + "domain=unknown.example"), 400, "unknown-domain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void reportNeedsTheRightToReadItsSubject(String format) {
        String query = "?" + thisWeek() + "&format=" + format;
        Client holder = service.client().withKey(app.token());
        Client maker = service.client().withKey(makeKey(service, "create"));
        Client reader = service.client().withKey(makeKey(service, "read"));

        for (String own : List.of("/api/v1/links/app/stats", "/api/v1/links/app/views")) {
            assertThat(holder.get(own + query + "&country=DE").status()).isEqualTo(200);
            assertProblem(holder.get(own + query + "&domain=" + BRAND), 403, "forbidden");
            assertProblem(maker.get(own + query), 403, "forbidden");
        }
        for (String whole : List.of("/api/v1/stats", "/api/v1/views", "/api/v1/top")) {
            assertThat(reader.get(whole + query).status()).isEqualTo(200);
            assertProblem(holder.get(whole + query), 403, "forbidden");
            assertProblem(maker.get(whole + query), 403, "forbidden");
            assertProblem(service.client().get(whole + query), 401, "unauthorized");
        }
    }

    @Test
    void serviceThatKeepsNoDetailSaysSoWithANull() {
        try (Service plain = Service.start(Map.of("SHORTENER_STORE", "memory", "SHORTENER_REPORTS_DAYS", "0"))) {
            assertThat(List.of("stats", "views", "top"))
                    .map(path -> plain.admin()
                            .get("/api/v1/" + path + "?" + thisWeek())
                            .json())
                    .allMatch(reply -> reply.path("detailSince").isNull());
        }
    }

    private static String thisWeek() {
        return "from=" + today.minusDays(6) + "&to=" + today;
    }

    private static JsonNode get(String path) {
        Reply reply = admin.get("/api/v1/" + path);
        assertThat(reply.status()).as("%s", reply).isEqualTo(200);
        return reply.json();
    }
}
