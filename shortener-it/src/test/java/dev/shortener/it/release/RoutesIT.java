package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the released service beside today's, and looks for each of its routes, parameters and fields in today's. */
class RoutesIT {
    private static final Release RELEASE = Release.last();
    private static final Map<String, String> IN_MEMORY = Map.of("SHORTENER_STORE", "memory");
    private static final Set<Integer> NO_ROUTE = Set.of(404, 405);

    @AutoClose
    private static Service released;

    @AutoClose
    private static Service todays;

    private static RouteProbe onReleased;
    private static RouteProbe onTodays;

    @BeforeAll
    static void start() {
        todays = Service.launch(IN_MEMORY, Map.of());
        released = Service.start(RELEASE.service(), IN_MEMORY, Map.of());
        todays.awaitOutput("is running at");
        onReleased = new RouteProbe(released);
        onTodays = new RouteProbe(todays);
    }

    /** The release's route table, which its own tests held equal to its controllers. Pages are in it too. */
    static Stream<String> releasedRoutes() throws IOException {
        return Files.readAllLines(RELEASE.resource("dev/shortener/it/e2e/routes.txt")).stream()
                .filter(row -> !row.startsWith("#"))
                .map(row -> row.replaceFirst("(\\w+) +(\\S+) .*", "$1 $2"));
    }

    @ParameterizedTest
    @MethodSource("releasedRoutes")
    void releasedRouteStillAnswers(String route) {
        int before = onReleased.call(route);
        int now = onTodays.call(route);

        assertThat(before).as("%s in the release", route).isNotIn(NO_ROUTE);
        assertThat(now).as("%s today", route).isNotIn(NO_ROUTE).isLessThan(500);
        // A request with no body is refused by most other routes, and how is not promised.
        if (before < 400) {
            assertThat(now).as("%s today", route).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"GET /ui/none", "POST /ui/none", "POST /ui/overview", "GET /api/v1/none", "PUT /api/v1/links"})
    void routeThatDoesNotExistIsRecognised(String route) {
        assertThat(onTodays.call(route)).isIn(NO_ROUTE);
    }

    @Test
    void releasedParametersAndFieldsKeepTheirNamesAndTypes() {
        assertThat(missingFrom(document(todays)))
                .as("gone from the OpenAPI document; see docs/compatibility.md")
                .isEmpty();
    }

    @Test
    void parameterOrFieldThatGoesOrChangesItsTypeIsFound() {
        JsonNode changed = document(released);
        changed.withObject("/paths/~1api~1v1~1links/post").remove("parameters");
        changed.findParents("maxVisits").forEach(fields -> ((ObjectNode) fields).remove("maxVisits"));
        changed.findValues("urls").forEach(field -> ((ObjectNode) field).put("type", "string"));

        assertThat(missingFrom(changed))
                .contains(
                        "POST /api/v1/links header Idempotency-Key",
                        "POST /api/v1/links/batch body application/json .links[].maxVisits",
                        "GET /api/v1/links reply 200 application/json .links[].maxVisits",
                        "GET /summary reply 200 application/json .urls: integer");
    }

    private static Set<String> missingFrom(JsonNode document) {
        Set<String> missing = ApiOutline.of(document(released));
        missing.removeAll(ApiOutline.of(document));
        return missing;
    }

    private static JsonNode document(Service service) {
        return service.client().get("/api/openapi.json").json();
    }
}
