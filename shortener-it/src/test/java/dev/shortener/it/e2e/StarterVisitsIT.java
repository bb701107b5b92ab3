package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.URL;
import static dev.shortener.it.e2e.Http.assertRedirect;
import static dev.shortener.it.e2e.Http.make;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.backend.Backends;
import dev.shortener.it.backend.Site;
import dev.shortener.it.embedding.SpringApp;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.RawClient;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The service's visit tests, on an application with the starter, Spring Security and Actuator. A service on the same store
 * makes the links and reads the statistics.
 */
@Tag("slow")
@ParameterizedClass(name = "Spring Boot {0} on {1}")
@CsvSource({"4.2.0, springdata", "4.2.0, postgres", "3.5.16, springdata", "3.5.16, postgres"})
class StarterVisitsIT {
    private static Site site;
    private static SpringApp application;
    private static Service service;

    StarterVisitsIT(String boot, String backend) {}

    @BeforeParameterizedClassInvocation
    static void start(String boot, String backend) throws Exception {
        site = Backends.named(backend).newSite();
        application = SpringApp.build(boot, site).start("/go");
        service = Service.start(site.environment(), Map.of("SHORTENER_BASE_URL", application.url() + "/go"));
    }

    @AfterParameterizedClassInvocation
    static void stop() throws Exception {
        try (Site emptied = site;
                Service stopping = service;
                SpringApp ending = application) {
            ending.terminate();
            assertThat(ending.output()).contains("Graceful shutdown complete").doesNotContain("\tat ", "ERROR");
        }
    }

    private static Front front() {
        return new Front(application.port(), "/go", application::output, service);
    }

    @Nested
    class Plain extends PlainVisits {
        Plain() {
            super(front());
        }
    }

    @Nested
    class Routed extends RoutedVisits {
        Routed() {
            super(front());
        }
    }

    @Nested
    class Counted extends CountedVisits {
        Counted() {
            super(front());
        }
    }

    @Test
    void linksHideNoneOfTheApplicationsRoutesWhichStayProtected() {
        for (String code : List.of("hello", "terms.txt")) {
            make(service.admin(), "'code': '" + code + "'");
        }

        assertThat(application.user().get("/go/hello")).hasToString("200 Hello, user");
        assertThat(application.user().get("/go/terms.txt").body()).contains("The application's own file.");
        assertThat(application.user().get("/go/upload").status()).isEqualTo(405);
        for (String path : List.of("/go/hello", "/go/upload", "/go/terms.txt", "/hello", "/gone")) {
            assertThat(application.stranger().get(path).status()).as(path).isEqualTo(401);
        }
        for (String path : List.of("/go/../hello", "/go/%2e%2e/hello", "/go/hello;a=b", "/go//hello", "/go/%68ello")) {
            assertThat(new RawClient(application.port(), "localhost")
                            .get(path, "X-Requested-With: XMLHttpRequest")
                            .status())
                    .as(path)
                    .isIn(400, 401, 404);
        }
    }

    @Test
    void routeForAnotherMethodSharesItsPathWithALink() {
        make(service.admin(), "'code': 'both'");

        assertRedirect(application.stranger().get("/go/both"), 302, URL);
        assertThat(application
                        .stranger()
                        .send("PUT", "/go/both", BodyPublishers.noBody())
                        .status())
                .isEqualTo(401);
    }

    @Test
    void visitOpensNoSession() {
        Reply reply = application.stranger().get("/go" + make(service.admin()).path());

        assertRedirect(reply, 302, URL);
        assertThat(reply.header("Set-Cookie")).isNull();
    }

    @Test
    void applicationHearsEventsAndReportsHealthAndMeters() {
        Client user = application.user();
        assertThat(user.get("/shorten?code=by-the-bean")).hasToString("200 " + application.url() + "/go/by-the-bean");
        assertThat(service.admin().get("/api/v1/links/by-the-bean").text("originalUrl"))
                .isEqualTo(URL);

        // The service may fold a visit before the application does, and is then the one that hears of it.
        await().untilAsserted(() -> {
            assertRedirect(application.stranger().get("/go/by-the-bean"), 302, URL);
            assertThat(user.get("/heard").body()).contains("link.created by-the-bean", "link.visited by-the-bean");
        });
        assertThat(user.get("/actuator/health")
                        .json()
                        .at("/components/shortener/status")
                        .asText())
                .isEqualTo("UP");
        assertThat(meter("shortener.creates")).isEqualTo(1);
        assertThat(meter("shortener.redirects?tag=outcome:redirected")).isPositive();
        assertThat(user.get("/actuator/metrics").body())
                .contains("shortener.visits.waiting", "shortener.redirect.duration");
    }

    private static long meter(String name) {
        return application
                .user()
                .get("/actuator/metrics/" + name)
                .json()
                .at("/measurements/0/value")
                .asLong();
    }
}
