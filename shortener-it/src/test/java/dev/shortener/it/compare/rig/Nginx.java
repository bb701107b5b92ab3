package dev.shortener.it.compare.rig;

import static org.awaitility.Awaitility.await;

import dev.shortener.it.compare.load.Requests;
import dev.shortener.it.redis.Scratch;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** The baseline: nginx with a worker for each core, which answers everything with {@code return 302}. */
public final class Nginx implements AutoCloseable {
    public static final String NAME = "nginx";

    private static final String CONFIG = """
            daemon off;
            worker_processes %d;
            pid nginx.pid;
            error_log stderr;
            events { worker_connections 1000; }
            http {
                access_log off;
                keepalive_requests 1000000000;
                client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
                uwsgi_temp_path temp; scgi_temp_path temp;
                server { listen 127.0.0.1:%d reuseport; return 302 %s; }
            }
            """;

    private final int port = Scratch.port();
    private final Process process;

    public Nginx(Path program, Path folder) throws IOException {
        String target = Requests.TARGET_START + "x".repeat(Requests.RANDOM_LETTERS);
        Path config = Files.writeString(
                folder.resolve("nginx.conf"),
                CONFIG.formatted(Runtime.getRuntime().availableProcessors(), port, target));
        Path log = folder.resolve("nginx.log");
        process = new ProcessBuilder(program.toString(), "-p", folder.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await().pollInSameThread().until(() -> isListening() || !process.isAlive());
        if (!process.isAlive()) {
            throw new IOException("nginx did not start: " + Files.readString(log));
        }
    }

    public int port() {
        return port;
    }

    @Override
    public void close() {
        Programs.end(process);
    }

    private boolean isListening() throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (ConnectException notYet) {
            return false;
        }
    }
}
