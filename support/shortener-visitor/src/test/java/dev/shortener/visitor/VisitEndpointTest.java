package dev.shortener.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortener.Shortener;
import dev.shortener.domain.Domain;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.visit.Resolution;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.InetAddress;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the endpoint adds for a server that blocks. The service's visit tests cover the rest of it. */
class VisitEndpointTest {
    private static final String TARGET = "https://example.com/";

    private static Shortener shortener;
    private static VisitorClassifier visitors;
    private static VisitEndpoint endpoint;

    @BeforeAll
    static void start() {
        shortener = Shortener.builder().baseUrl("https://sho.rt/go/").build();
        visitors = VisitorClassifier.builder().build();
        endpoint = VisitEndpoint.builder(shortener, visitors).build();
        shortener
                .links()
                .create(LinkRequest.of(TARGET, LinkOptions.none().password("p&ss wörd"))
                        .withCode("locked"));
    }

    @AfterAll
    static void stop() {
        visitors.close();
        shortener.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            password=p%26ss+w%C3%B6rd&form=&other | 303
            { "form": null, "password": "p&ss wörd" } | 303
            password=guess | 401
            password=100% | 400
            password=a&password=b | 400
            {"password": 5} | 400
            {"password": "p&ss wörd" | 400
            """)
    void passwordComesInAFormOrInJson(String body, int status) {
        VisitReply reply = send(endpoint, "POST", "/go/locked", body);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(new String(reply.body(), UTF_8)).doesNotContain("wörd", "100%");
    }

    @Test
    void passwordInTheQueryOpensNothing() {
        assertThat(send(endpoint, "POST", "/go/locked?password=p%26ss+w%C3%B6rd", "")
                        .status())
                .isEqualTo(401);
    }

    @Test
    void clientThatHasGuessedTooOftenIsRefusedEvenTheRightPassword() {
        GuessThrottle guesses = GuessThrottle.create();
        for (int i = 0; i < GuessThrottle.BURST; i++) {
            guesses.tryPasswordAsync(
                            InetAddress.getLoopbackAddress(),
                            () -> completedFuture(new Resolution.PasswordRequired(true)))
                    .join();
        }
        VisitEndpoint throttled =
                VisitEndpoint.builder(shortener, visitors).guesses(guesses).build();

        VisitReply reply = send(throttled, "POST", "/go/locked", "password=p%26ss+w%C3%B6rd");

        assertThat(reply.status()).isEqualTo(429);
        assertThat(reply.headers()).containsKey("Retry-After");
    }

    @Test
    void endlessBodyIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                return length;
            }
        };

        VisitReply reply =
                endpoint.answer(InetAddress.getLoopbackAddress(), "POST", "/go/locked", name -> List.of(), endless);

        assertThat(reply.status()).isEqualTo(413);
    }

    @Test
    void ownPageIsWrittenOnTheCallingThreadAndCannotBeCached() {
        VisitorPages own = new VisitorPages(ZoneOffset.UTC) {
            @Override
            public Map<String, String> headers() {
                return Map.of("Cache-Control", "max-age=60");
            }

            @Override
            public String passwordForm(Domain domain, Form form, boolean wrong) {
                return form.shortUrl() + " on " + Thread.currentThread().getName();
            }
        };

        VisitReply reply =
                send(VisitEndpoint.builder(shortener, visitors).pages(own).build(), "GET", "/go/locked?a=b", "");

        assertThat(new String(reply.body(), UTF_8))
                .isEqualTo(
                        "https://sho.rt/go/locked on " + Thread.currentThread().getName());
        assertThat(reply.headers().values()).containsExactly(VisitResponse.NEVER);
    }

    @Test
    void rootAndDeadLinksLeadWhereTheBuilderSays() {
        VisitEndpoint redirecting = VisitEndpoint.builder(shortener, visitors)
                .rootUrl("https://example.com/café")
                .notFoundUrl("https://example.com/lost")
                .build();

        assertThat(send(redirecting, "GET", "/go", "").headers())
                .containsEntry("location", "https://example.com/caf%C3%A9");
        VisitReply unknown = send(redirecting, "GET", "/go/unknown", "");
        assertThat(unknown.headers()).containsEntry("location", "https://example.com/lost");
        assertThat(unknown.isUnknownCode()).isTrue();
        assertThatThrownBy(() -> VisitEndpoint.builder(shortener, visitors).notFoundUrl("/go/lost"))
                .hasMessageContaining("https://");
    }

    private static VisitReply send(VisitEndpoint to, String method, String uri, String body) {
        return to.answer(
                InetAddress.getLoopbackAddress(),
                method,
                uri,
                name -> name.equalsIgnoreCase("accept") ? List.of("text/html") : List.of(),
                new ByteArrayInputStream(body.getBytes(UTF_8)));
    }
}
