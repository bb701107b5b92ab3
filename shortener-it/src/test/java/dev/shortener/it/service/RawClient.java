package dev.shortener.it.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import org.jspecify.annotations.Nullable;

/**
 * Sends what {@link Client} cannot: any {@code Host}, and a path exactly as it is spelt. It always connects to this port
 * of loopback.
 */
public record RawClient(int port, String host) {
    /** What came back, as text. */
    public record Answer(String text) {
        public int status() {
            return Integer.parseInt(text.split(" ", 3)[1]);
        }

        public @Nullable String header(String name) {
            return text.lines()
                    .takeWhile(line -> !line.isEmpty())
                    .filter(line -> line.regionMatches(true, 0, name + ": ", 0, name.length() + 2))
                    .map(line -> line.substring(name.length() + 2))
                    .findFirst()
                    .orElse(null);
        }

        /** The status, and after it the location of a redirect. */
        public String outcome() {
            return status() + (header("Location") == null ? "" : " " + header("Location"));
        }
    }

    /** Sends a GET with these whole header lines, such as {@code Accept: text/html}. */
    public Answer get(String target, String... headers) {
        return send("GET", target, "", headers);
    }

    public Answer send(String method, String target, String body, String... headers) {
        var request = new StringBuilder(method + " " + target + " HTTP/1.1\r\nHost: " + host + "\r\n");
        for (String header : headers) {
            request.append(header).append("\r\n");
        }
        request.append("Content-Length: " + body.getBytes(UTF_8).length + "\r\nConnection: close\r\n\r\n" + body);
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout((int) Jar.PATIENCE.toMillis());
            socket.getOutputStream().write(request.toString().getBytes(UTF_8));
            return new Answer(new String(socket.getInputStream().readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
