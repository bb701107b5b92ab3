package dev.shortener.it.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import java.util.TreeMap;

/** Sends requests to one service, and follows no redirect. Immutable. */
public final class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String url;
    private final Map<String, String> headers;

    Client(String url, Map<String, String> headers) {
        this.url = url;
        this.headers = headers;
    }

    /** A client for any server, whose paths follow this URL. */
    public static Client at(String url) {
        return new Client(url, Map.of());
    }

    public Client withKey(String keyOrToken) {
        return withHeader("Authorization", "Bearer " + keyOrToken);
    }

    public Client withHeader(String name, String value) {
        Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(headers);
        more.put(name, value);
        return new Client(url, more);
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Reply head(String path) {
        return send("HEAD", path, BodyPublishers.noBody());
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Reply post(String path, String json) {
        return sendText("POST", path, "application/json", json);
    }

    public Reply patch(String path, String json) {
        return sendText("PATCH", path, "application/json", json);
    }

    /** Posts a body that is already encoded as a form. */
    public Reply form(String path, String body) {
        return sendText("POST", path, "application/x-www-form-urlencoded", body);
    }

    public Reply send(String method, String path, BodyPublisher body) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, body)
                .timeout(Jar.PATIENCE);
        headers.forEach(request::header);
        try {
            return new Reply(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private Reply sendText(String method, String path, String defaultType, String body) {
        return withHeader("Content-Type", headers.getOrDefault("Content-Type", defaultType))
                .send(method, path, BodyPublishers.ofString(body));
    }
}
