package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertProblem;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.json;
import static dev.shortener.it.e2e.Http.make;
import static dev.shortener.it.e2e.Http.total;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.contract.internal.Race;
import dev.shortener.it.backend.Backend;
import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.RedisSite;
import dev.shortener.it.backend.Site;
import dev.shortener.it.backend.SqlBackend;
import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Three instances on one store. On Redis each has another client. */
@ParameterizedClass(name = "{0}")
@MethodSource("backends")
@Tag("slow")
class ThreeInstancesIT {
    private static final int CONNECTIONS = 64;
    private static final int VISITS = 9000;
    private static Site site;
    private static List<Service> services = List.of();

    @Parameter
    Backend backend;

    static Stream<Backend> backends() {
        return Stream.concat(Stream.of(Backends.named("jedis")), SqlBackend.chosen().stream());
    }

    @BeforeParameterizedClassInvocation
    static void start(Backend backend) {
        site = backend.newSite();
        services = Race.run(
                3,
                i -> Service.start(
                        site.environment(),
                        Map.of(
                                "SHORTENER_STORE",
                                site instanceof RedisSite
                                        ? List.of(Adapter.values()).get(i).toString()
                                        : "sql",
                                "SHORTENER_BASE_URL",
                                "http://localhost:8001")));
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        services.forEach(Service::close);
        site.close();
    }

    @Test
    void thousandsOfVisitsCountExactlyAlsoWhenRedisForgetsItsScripts() {
        Made link = make(admin(0));
        long before = admin(0).get("/summary").json().get("visitors").asLong();

        List<Integer> statuses = spread(VISITS, i -> {
            if (i % 1500 == 750 && site instanceof RedisSite redis) {
                redis.deployment().primaries().forEach(server -> server.call("SCRIPT", "FLUSH"));
            }
            return client(i).get(link.path()).status();
        });

        assertThat(statuses).hasSize(VISITS).containsOnly(302);
        assertThat(admin(0).get("/info" + link.path()).text("visitors")).isEqualTo(Integer.toString(VISITS));
        assertThat(admin(1).get("/summary").json().get("visitors").asLong() - before)
                .isEqualTo(VISITS);
        assertThat(admin(2).get("/api/v1/top?limit=1")
                        .json()
                        .at("/links/0/visitors")
                        .asLong())
                .isEqualTo(VISITS);
        assertThat(total(admin(0).get(link.api() + "/views?by=day"))).isEqualTo(VISITS);
    }

    @Test
    void fiveThousandParallelCreatesGiveFiveThousandCodes() {
        long before = admin(0).get("/summary").json().get("urls").asLong();

        List<String> codes = spread(5000, i -> make(client(i)).code());

        assertThat(new HashSet<>(codes)).hasSize(5000);
        assertThat(admin(1).get("/summary").json().get("urls").asLong() - before)
                .isEqualTo(5000);
    }

    @Test
    void editOrDeleteThroughOneInstanceShowsOnTheOthersAtTheNextRequest() {
        for (int writer = 0; writer < 3; writer++) {
            Made link = make(admin(writer));
            IntStream.range(0, 3).forEach(i -> assertRedirect(client(i).get(link.path()), 302, URL));

            admin(writer).patch(link.api(), json("{'url': 'https://example.org/'}"));
            IntStream.range(0, 3).forEach(i -> assertRedirect(client(i).get(link.path()), 302, "https://example.org/"));

            admin(writer).delete(link.api());
            IntStream.range(0, 3).forEach(i -> assertProblem(client(i).get(link.path()), 404, "not-found"));
        }
    }

    @Test
    void oneOfSixtyFourGetsAOneTimeLinkOrACustomCode() {
        Made link = make(admin(0), "'maxVisits': 1");
        String body = json("{'url': '" + URL + "', 'code': 'contested'}");

        assertThat(spread(CONNECTIONS, i -> client(i).get(link.path()).status()))
                .containsOnly(302, 404)
                .containsOnlyOnce(302);
        assertThat(spread(
                        CONNECTIONS, i -> client(i).post("/api/v1/links", body).status()))
                .containsOnly(201, 409)
                .containsOnlyOnce(201);
    }

    @Test
    void retriesOnAnyInstanceGetTheFirstReply() {
        String body = json("{'url': '" + URL + "', 'expire': 600}");

        List<String> replies = spread(
                CONNECTIONS,
                i -> admin(i).withHeader("Idempotency-Key", "order-7")
                        .post("/api/v1/links", body)
                        .toString());

        assertThat(new HashSet<>(replies))
                .singleElement()
                .asString()
                .startsWith("201 ")
                .contains("deleteToken");
        assertProblem(
                admin(0).withHeader("Idempotency-Key", "order-7").post("/create", json("{'url': 'example.org'}")),
                409,
                "idempotency-conflict");
    }

    @Test
    void revokedKeyStopsWorkingOnEveryInstance() {
        Reply made = admin(0).post("/api/v1/keys", json("{'name': 'Reports', 'role': 'read'}"));
        IntFunction<Integer> status =
                i -> client(i).withKey(made.text("key")).get("/api/v1/top").status();
        assertThat(spread(3, status)).containsOnly(200);

        admin(0).delete("/api/v1/keys/" + made.text("id"));

        await().atMost(Duration.ofSeconds(30))
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> assertThat(spread(3, status)).containsOnly(401));
    }

    private static <T> List<T> spread(int requests, IntFunction<T> request) {
        int threads = Math.min(CONNECTIONS, requests);
        return Race.run(
                        threads,
                        thread -> IntStream.iterate(thread, i -> i < requests, i -> i + threads)
                                .mapToObj(request)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private static Client client(int number) {
        return services.get(number % 3).client();
    }

    private static Client admin(int number) {
        return services.get(number % 3).admin();
    }
}
