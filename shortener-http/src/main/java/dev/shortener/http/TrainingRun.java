package dev.shortener.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.StoreUnavailableException;
import dev.shortener.http.boot.ConfiguredShortener;
import dev.shortener.http.boot.RunningService;
import dev.shortener.http.boot.StartupMessages;
import dev.shortener.http.cli.ShortenerCommand;
import dev.shortener.http.settings.ServiceSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Does what a start and the first requests do, so that {@code bin/archive-classes} learns which classes they load. It
 * reads none of the user's settings. Its store is in a new temporary folder, which the script deletes, and it uses
 * only loopback ports of its own.
 */
public final class TrainingRun {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int MAX_MINUTES = 2;

    private final String key = UUID.randomUUID().toString();
    private final int port;

    private TrainingRun(int port) {
        this.port = port;
    }

    public static void main(String[] args) throws IOException {
        // A real start waits for this run, which must therefore end whatever happens.
        CompletableFuture.delayedExecutor(MAX_MINUTES, TimeUnit.MINUTES)
                .execute(() -> Runtime.getRuntime().halt(1));
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            System.err.println("The training run failed: " + failure);
            Runtime.getRuntime().halt(1);
        });
        ShortenerCommand.run("--version");
        CompletableFuture<Void> clients = CompletableFuture.allOf(
                loadClient("jedis", "SHORTENER_REDIS_URL", "redis://%s"),
                loadClient("redisson", "SHORTENER_REDIS_URL", "redis://%s"),
                loadClient("springdata", "SHORTENER_REDIS_URL", "redis://%s"),
                loadClient("sql", "SHORTENER_SQL_URL", "postgres://training@%s/training"),
                loadClient("sql", "SHORTENER_SQL_URL", "mariadb://training@%s/training"));
        new TrainingRun(freePort()).serve();
        clients.join();
        System.exit(0);
    }

    private void serve() throws IOException {
        ServiceSettings settings = settings(Map.of(
                "SHORTENER_HOST",
                LOOPBACK.getHostAddress(),
                "SHORTENER_PORT",
                Integer.toString(port),
                "SHORTENER_DATA_DIR",
                Files.createTempDirectory("training").toString(),
                "SHORTENER_ADMIN_KEY",
                key,
                "SHORTENER_ANONYMOUS",
                "none"));
        try (RunningService service = RunningService.start(settings)) {
            StartupMessages.lines(settings, service.shortener(), "training").forEach(System.out::println);
            request("GET /health", "");
            request("GET /ui", "");
            request("POST /api/v1/keys", "{\"name\": \"training\", \"role\": \"read\"}");
            request("POST /api/v1/links", "{\"url\": \"https://example.com/\", \"code\": \"training\"}");
            request("GET /training", "");
            request("GET /api/v1/export", "");
        }
    }

    private void request(String methodAndPath, String body) throws IOException {
        try (var socket = new Socket(LOOPBACK, port)) {
            String request = String.join(
                    "\r\n",
                    methodAndPath + " HTTP/1.1",
                    "Host: localhost:" + port,
                    "Connection: close",
                    "User-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
                    "X-Api-Key: " + key,
                    "Content-Type: application/json",
                    "Content-Length: " + body.length(),
                    "",
                    body);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
            if (!reply.startsWith("HTTP/1.1 2") && !reply.startsWith("HTTP/1.1 3")) {
                throw new IOException(methodAndPath + " was answered with " + reply);
            }
        }
    }

    /**
     * Loads a store's client by letting it try to connect. The port is bound here and nothing listens on it, so the
     * connection is refused and can reach no other program.
     */
    private static CompletableFuture<Void> loadClient(String store, String variable, String url) throws IOException {
        Socket refusing = boundSocket();
        ServiceSettings settings = settings(Map.of(
                "SHORTENER_STORE",
                store,
                "SHORTENER_SQL_TIMEOUT",
                "1s",
                variable,
                url.formatted(LOOPBACK.getHostAddress() + ":" + refusing.getLocalPort())));
        return CompletableFuture.runAsync(
                () -> {
                    try (refusing) {
                        ConfiguredShortener.openExisting(settings).close();
                    } catch (StoreUnavailableException | IOException expected) {
                        // The client's classes are loaded by now.
                    }
                },
                task -> new Thread(task, "load-" + store).start());
    }

    private static ServiceSettings settings(Map<String, String> variables) {
        return ServiceSettings.read(null, variables, System.err::println);
    }

    private static int freePort() throws IOException {
        try (Socket socket = boundSocket()) {
            return socket.getLocalPort();
        }
    }

    private static Socket boundSocket() throws IOException {
        var socket = new Socket();
        socket.bind(new InetSocketAddress(LOOPBACK, 0));
        return socket;
    }
}
