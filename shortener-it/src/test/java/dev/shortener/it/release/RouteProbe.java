package dev.shortener.it.release;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import dev.shortener.it.service.Service;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls routes as an admin who is also signed in, and names only things that exist, so that 404 means no such route. */
final class RouteProbe {
    private static final String TAG = "spring";

    private final Client admin;

    RouteProbe(Service service) {
        admin = service.admin().withHeader("Cookie", signIn(service.client()));
    }

    /** The status of a route such as {@code GET /info/{code}}, called with no body. */
    int call(String route) {
        String method = route.substring(0, route.indexOf(' '));
        String path = route.substring(method.length() + 1);
        Reply link = admin.post("/api/v1/links", "{\"url\": \"https://example.com/\", \"tags\": [\"" + TAG + "\"]}");
        String code = link.text("code");
        String key = admin.post("/api/v1/keys", "{\"name\": \"Spare\", \"role\": \"read\"}")
                .text("id");
        if (path.endsWith("{name}")) {
            path = path.replace("{name}", linkedFile(path));
        } else if (path.startsWith("/ui/")) {
            path += "?code=" + code + "&name=" + TAG + "&id=" + key;
        } else if (path.equals("/url")) {
            path += "?token=" + link.text("deleteToken");
        }
        return admin.send(method, path.replace("{code}", code).replace("{id}", key), BodyPublishers.noBody())
                .status();
    }

    /** The names of style sheets and scripts are not promised, so this takes one that the service's own pages link. */
    private String linkedFile(String path) {
        String folder = first("(\\w+/)\\{name}", path);
        return first(
                folder + "([\\w.-]+)",
                admin.get("/ui").body() + admin.get("/api/docs").body());
    }

    /** Returns the browser's cookies afterwards. */
    private static String signIn(Client browser) {
        Reply form = browser.get("/ui/sign-in");
        String csrf = first("name=\"csrf\" value=\"([^\"]+)\"", form.body());
        Reply signedIn = browser.withHeader("Cookie", cookies(form))
                .form("/ui/sign-in", "csrf=" + csrf + "&key=" + Service.ADMIN_KEY);
        assertThat(signedIn.status()).as("signing in: %s", signedIn).isEqualTo(303);
        return cookies(form, signedIn);
    }

    private static String cookies(Reply... replies) {
        return Stream.of(replies)
                .flatMap(reply -> reply.response().headers().allValues("Set-Cookie").stream())
                .map(cookie -> cookie.replaceFirst(";.*", ""))
                .collect(joining("; "));
    }

    private static String first(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher.group(1);
    }
}
