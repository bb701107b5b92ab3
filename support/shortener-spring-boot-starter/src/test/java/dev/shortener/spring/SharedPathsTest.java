package dev.shortener.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkRequest;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Subject;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ScopedProxyMode;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.annotation.RequestScope;

/** Short links in an application whose other routes make it hard to say whose a path is. */
class SharedPathsTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final String URL = "https://example.com/";

    private static ConfigurableApplicationContext context;
    private static Shortener shortener;

    /** A controller that cannot be made before Spring's filters have run. */
    @RestController
    static class PerRequest {
        @GetMapping("/go/scoped")
        String scoped() {
            return "scoped";
        }
    }

    /** A single-page application under a context path and a servlet path, with another servlet and its own security rules. */
    @EnableAutoConfiguration
    @RestController
    static class SinglePage {
        @RequestMapping("/**")
        String anything(@RequestBody(required = false) String body) {
            return "page " + body;
        }

        @GetMapping("/go/help")
        String help() {
            return "help";
        }

        @Bean
        @RequestScope(proxyMode = ScopedProxyMode.NO)
        PerRequest perRequest() {
            return new PerRequest();
        }

        @Bean
        ServletRegistrationBean<HttpServlet> other() {
            return new ServletRegistrationBean<>(
                    new HttpServlet() {
                        @Override
                        protected void doGet(HttpServletRequest request, HttpServletResponse response)
                                throws IOException {
                            response.getWriter().write("servlet");
                        }
                    },
                    "/app/go/servlet/*");
        }

        @Bean
        SecurityFilterChain security(HttpSecurity http) throws Exception {
            return http.csrf(csrf -> csrf.disable()).build();
        }
    }

    @BeforeAll
    static void start() {
        context = new SpringApplicationBuilder(SinglePage.class)
                .properties(
                        "server.address=127.0.0.1",
                        "server.port=0",
                        "server.servlet.context-path=/shop",
                        "server.forward-headers-strategy=framework",
                        "spring.mvc.servlet.path=/app",
                        "spring.main.banner-mode=off",
                        "logging.level.root=warn",
                        "shortener.store=memory",
                        "shortener.geo.header=CF-IPCountry",
                        "shortener.base-url=https://example.org/shop/app/go/")
                .run("--" + AutoConfigurationTest.NO_TIME_SERIES);
        shortener = context.getBean(Shortener.class);
        for (String code : List.of("sale", "help", "scoped", "servlet/a")) {
            shortener.links().create(LinkRequest.of(URL).withCode(code));
        }
        shortener
                .links()
                .create(LinkRequest.of(URL, LinkOptions.none().password("right"))
                        .withCode("locked"));
    }

    @AfterAll
    static void stop() {
        context.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/shop/app/go/sale, 302",
        "/shop/app/go/help, 200 help",
        "/shop/app/go/scoped, 200 scoped",
        "/shop/app/go/servlet/a, 200 servlet",
        "/shop/app/go/unknown, 200 page null",
        "/shop/app/gone/sale, 200 page null",
        "/shop/app/sale, 200 page null"
    })
    void catchAllGivesWayToALinkAndARouteDoesNot(String path, String answer) throws Exception {
        assertThat(send(to(path))).isEqualTo(answer);
    }

    @Test
    void bodyReachesWhoeverThePathBelongsTo() throws Exception {
        var body = HttpRequest.BodyPublishers.ofString("password=right");

        assertThat(send(to("/shop/app/go/locked").POST(body))).isEqualTo("303");
        assertThat(send(to("/shop/app/go/unknown").POST(body))).isEqualTo("200 page password=right");
    }

    @Test
    void trustedProxyIsBelievedBehindSpringsForwardedHeaderFilter() throws Exception {
        Code code = shortener.shorten(URL).code();

        for (String client : List.of("203.0.113.1", "203.0.113.2")) {
            send(to("/shop/app/go/" + code.value())
                    .header("X-Forwarded-For", client)
                    .header("CF-IPCountry", "NZ"));
        }

        Breakdowns counted = shortener.statistics().breakdowns(Subject.link(code));
        assertThat(counted.countries()).isEqualTo(Map.of("NZ", 2L));
        assertThat(counted.uniqueVisitors()).isEqualTo(2);
    }

    private static HttpRequest.Builder to(String path) {
        String port = context.getEnvironment().getProperty("local.server.port");
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
    }

    private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        return (reply.statusCode() + " " + reply.body()).strip();
    }
}
