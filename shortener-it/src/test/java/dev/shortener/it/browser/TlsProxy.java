package dev.shortener.it.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.redis.Certificate;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real nginx, set up with the block that the manual gives. Only its ports differ, and it gets a certificate. */
final class TlsProxy implements AutoCloseable {
    private static final Path MANUAL = Path.of("..", "docs", "proxies.md");
    private static final Pattern BLOCK = Pattern.compile("```nginx\n(.+?)```", Pattern.DOTALL);

    /** One process, so that it runs as the user who owns the folder. It writes its pid file once it listens. */
    private static final String CONFIG = """
            daemon off;
            master_process off;
            pid nginx.pid;
            error_log stderr;
            events {}
            http {
                access_log off;
                client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
                uwsgi_temp_path temp; scgi_temp_path temp;
                ssl_certificate server.pem;
                ssl_certificate_key server.pem;
                %s
            }
            """;

    private final Process process;

    TlsProxy(Path folder, int port, int servicePort) throws IOException {
        Path program = Programs.find("nginx")
                .orElseThrow(() -> new IllegalStateException("nginx is not on the PATH. bin/test installs it."));
        Files.writeString(folder.resolve("server.pem"), Certificate.GOOD.pem());
        Path config = Files.writeString(folder.resolve("nginx.conf"), CONFIG.formatted(block(port, servicePort)));
        Path log = folder.resolve("nginx.log");
        process = new ProcessBuilder(program.toString(), "-p", folder.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            await().until(() -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
            assertThat(process.isAlive())
                    .as("nginx runs: %s", Files.readString(log))
                    .isTrue();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static String block(int port, int servicePort) throws IOException {
        Matcher block = BLOCK.matcher(Files.readString(MANUAL));
        assertThat(block.find()).as("%s has an nginx block", MANUAL).isTrue();
        assertThat(block.group(1)).contains("listen 80;", "127.0.0.1:8001;");
        return block.group(1)
                .replace("127.0.0.1:8001;", "127.0.0.1:" + servicePort + ";")
                .replace("listen 80;", "listen 127.0.0.1:" + port + " ssl;");
    }
}
