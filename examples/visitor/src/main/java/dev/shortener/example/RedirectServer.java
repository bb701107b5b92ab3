package dev.shortener.example;

import com.sun.net.httpserver.HttpServer;
import dev.shortener.Shortener;
import dev.shortener.stats.Subject;
import dev.shortener.visitor.VisitEndpoint;
import dev.shortener.visitor.VisitReply;
import dev.shortener.visitor.VisitorClassifier;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves short links on the JDK's own HTTP server until Enter is pressed. Run it with {@code mvn -q compile exec:java}. */
public final class RedirectServer {
    private RedirectServer() {}

    public static void main(String[] args) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("localhost", 0), 0);
        ExecutorService threads = Executors.newFixedThreadPool(64);
        String baseUrl = "http://localhost:" + server.getAddress().getPort();
        try (Shortener shortener = Shortener.builder().baseUrl(baseUrl).build();
                VisitorClassifier visitors = VisitorClassifier.builder()
                        .countryHeader("CF-IPCountry")
                        .build()) {
            VisitEndpoint endpoint = VisitEndpoint.builder(shortener, visitors).build();
            server.createContext("/", exchange -> {
                VisitReply reply = endpoint.answer(
                        exchange.getRemoteAddress().getAddress(),
                        exchange.getRequestMethod(),
                        exchange.getRequestURI().toString(),
                        name -> exchange.getRequestHeaders().getOrDefault(name, List.of()),
                        exchange.getRequestBody());
                byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : reply.body();
                reply.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
                try (exchange) {
                    exchange.getResponseBody().write(body);
                }
            });
            server.setExecutor(threads);
            server.start();

            System.out.println("Open "
                    + shortener.shorten("https://example.com/a/long/path").shortUrl() + " and press Enter.");
            System.in.read();
            System.out.println(shortener.statistics().breakdowns(Subject.service()));
        } finally {
            server.stop(0);
            threads.shutdown();
        }
    }
}
