package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A load balancer that makes a double click as hard as it gets: it gives the two posts to two instances, and holds the
 * first reply back until the second post has come.
 */
final class SlowBalancer implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger posts = new AtomicInteger();
    private final CompletableFuture<Boolean> secondPost = new CompletableFuture<>();
    private final Client first;
    private final Client second;

    SlowBalancer(Client first, Client second) throws IOException {
        this.first = first;
        this.second = second;
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                relay(ask(exchange), exchange);
            }
        });
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    int posts() {
        return posts.get();
    }

    @Override
    public void close() {
        secondPost.complete(false);
        server.stop(0);
        threads.shutdown();
    }

    private Reply ask(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().toString();
        if (!exchange.getRequestMethod().equals("POST")) {
            return first.get(path);
        }
        String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        if (posts.incrementAndGet() > 1) {
            secondPost.complete(true);
            return second.form(path, form);
        }
        Reply reply = first.form(path, form);
        secondPost.completeOnTimeout(false, 20, TimeUnit.SECONDS).join();
        return reply;
    }

    private static void relay(Reply reply, HttpExchange exchange) throws IOException {
        for (String name : List.of("Location", "Content-Type", "Cache-Control", "Content-Security-Policy")) {
            reply.response()
                    .headers()
                    .firstValue(name)
                    .ifPresent(value -> exchange.getResponseHeaders().add(name, value));
        }
        exchange.sendResponseHeaders(reply.status(), reply.bytes().length == 0 ? -1 : reply.bytes().length);
        exchange.getResponseBody().write(reply.bytes());
    }
}
