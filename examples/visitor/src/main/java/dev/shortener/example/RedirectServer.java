package dev.shortener.example;

import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.shortener.Shortener;
import dev.shortener.code.Code;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Subject;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import dev.shortener.visitor.ClientAddresses;
import dev.shortener.visitor.RequestHeaders;
import dev.shortener.visitor.VisitResponse;
import dev.shortener.visitor.VisitorClassifier;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** Answers visits on the JDK's own HTTP server, and makes one. Run it with {@code mvn -q compile exec:java}. */
public final class RedirectServer {
    private static final String BROWSER = "Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0 Safari/537.36 Vivaldi/7.6";

    private RedirectServer() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        VisitorClassifier visitors = VisitorClassifier.builder()
                .clientAddresses(ClientAddresses.trusting(List.of("loopback", "10.0.0.0/8")))
                .countryHeader("CF-IPCountry")
                .build();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        String baseUrl = "http://localhost:" + server.getAddress().getPort();
        try (visitors;
                Shortener shortener = Shortener.builder().baseUrl(baseUrl).build()) {
            server.createContext("/", exchange -> answer(exchange, visitors, shortener));
            server.start();

            Code code = shortener.shorten("https://example.com/a/long/path").code();
            follow(baseUrl + "/" + code.value());
            follow(baseUrl + "/unknown");
            Breakdowns counted = shortener.statistics().breakdowns(Subject.link(code));
            System.out.println("browsers: " + counted.browsers() + ", countries: " + counted.countries());
        } finally {
            server.stop(0);
        }
    }

    /** Sends no bodies. A real application writes the page that {@link VisitResponse#body()} names. */
    private static void answer(HttpExchange exchange, VisitorClassifier visitors, Shortener shortener)
            throws IOException {
        String code = exchange.getRequestURI().getPath().substring(1);
        InetAddress peer = exchange.getRemoteAddress().getAddress();
        String method = exchange.getRequestMethod();
        RequestHeaders headers =
                name -> requireNonNullElse(exchange.getRequestHeaders().get(name), List.of());

        Visitor visitor = visitors.classify(peer, method, headers).join();
        Visit visit = Visit.of(code, visitor).withQuery(exchange.getRequestURI().getRawQuery());
        VisitResponse response = VisitResponse.of(method, headers, visit, shortener.visit(visit));

        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(response.status(), -1);
        exchange.close();
    }

    private static void follow(String shortUrl) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(shortUrl))
                .header("User-Agent", BROWSER)
                .header("CF-IPCountry", "NZ")
                .build();
        HttpResponse<Void> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.discarding());
        System.out.println(response.statusCode() + " "
                + response.headers().firstValue("Location").orElse("nowhere"));
    }
}
