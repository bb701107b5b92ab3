package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.net.HttpCookie;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps cookies and fills in the CSRF token as a browser's tab does, but shows each reply and follows no redirect. */
final class Tab {
    private final Client client;
    private final Map<String, String> cookies;

    Tab(Client client) {
        this(client, new HashMap<>());
    }

    private Tab(Client client, Map<String, String> cookies) {
        this.client = client;
        this.cookies = cookies;
    }

    static Tab signedIn(Service service, String key) {
        Tab tab = new Tab(service.client());
        assertThat(tab.submit("/ui/sign-in", "key", key).status()).isEqualTo(303);
        return tab;
    }

    /** The same cookies, sent by another client. */
    Tab through(Client other) {
        return new Tab(other, cookies);
    }

    /** Another browser, which has been given a copy of the cookies as they are now. */
    Tab copy() {
        return new Tab(client, new HashMap<>(cookies));
    }

    Reply get(String path) {
        return keepCookies(withCookies().get(path));
    }

    String csrf() {
        Matcher token = Pattern.compile("name=\"csrf\" value=\"(\\w+)\"")
                .matcher(get("/ui/open").body());
        assertThat(token.find()).isTrue();
        return token.group(1);
    }

    Reply submit(String path, String... namesAndValues) {
        return post(path, csrf(), namesAndValues);
    }

    Reply post(String path, String csrf, String... namesAndValues) {
        StringBuilder body = new StringBuilder("csrf=" + csrf);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            body.append('&')
                    .append(namesAndValues[i])
                    .append('=')
                    .append(URLEncoder.encode(namesAndValues[i + 1], UTF_8));
        }
        return keepCookies(withCookies().form(path, body.toString()));
    }

    /** The form on a page that posts to this path, with the values that a browser would send for it. */
    Filled form(String page, String action) {
        return new Filled(this, get(page), action);
    }

    /** Drops the cookies whose names have this in them, as closing the browser or waiting for a week does. */
    void loseCookies(String name) {
        cookies.keySet().removeIf(each -> each.contains(name));
    }

    void setCookie(String name, String value) {
        cookies.put(name, value);
    }

    Collection<String> cookieValues() {
        return cookies.values();
    }

    Reply upload(String path, String csrf, String nonce, String file) {
        String part = "--edge\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n";
        String body = part.formatted("\"csrf\"", csrf)
                + part.formatted("\"nonce\"", nonce)
                + part.formatted("\"file\"; filename=\"links.csv\"", file)
                + "--edge--\r\n";
        return keepCookies(withCookies()
                .withHeader("Content-Type", "multipart/form-data; boundary=edge")
                .send("POST", path, BodyPublishers.ofString(body)));
    }

    Client withCookies() {
        return client.withHeader(
                "Cookie", cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
    }

    private Reply keepCookies(Reply reply) {
        for (String header : reply.response().headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(header).get(0);
            cookies.compute(cookie.getName(), (name, old) -> cookie.hasExpired() ? null : cookie.getValue());
        }
        return reply;
    }
}
