package dev.shortener.it.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import dev.shortener.it.service.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a short URL answers when it does not simply redirect. */
@ExtendWith(Instances.Shared.class)
class VisitRepliesIT {
    @Test
    void linkThatHasNotStartedSaysSoAndNoMore(Instances instances) {
        String code = instances
                .create(Map.of("url", "https://example.com/launch", "startsAt", "2099-01-01T00:00Z"))
                .text("code");
        Client browser = instances.atRoot.client().withHeader("Accept", "text/html");

        Reply page = browser.get("/" + code + ".");

        assertThat(page.status()).isEqualTo(404);
        assertThat(page.body()).contains("This link is not active yet").doesNotContain("launch", "2099");
        assertThat(browser.get("/never-made").body()).contains("This link leads nowhere");
        assertThat(instances.atRoot.client().get("/" + code).text("code")).isEqualTo("not-found");
    }

    @ParameterizedTest
    @CsvSource({
        "Sec-Purpose, prefetch, 403",
        "Sec-Purpose, prefetch;anonymous-client-ip, 403",
        "Sec-Purpose, prefetch;prerender, 403",
        "Purpose, prefetch, 302",
        "X-Moz, prefetch, 302",
        "X-Purpose, preview, 302"
    })
    void everyPrefetchIsABotAndNoneMayBeKept(String header, String value, int status, Instances instances) {
        String code = instances.create(Map.of("url", "https://example.com/")).text("code");

        Reply reply = instances.atRoot.client().withHeader(header, value).get("/" + code);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.header("Cache-Control")).contains("no-store");
        Reply counts = instances.atRoot.admin().get("/api/v1/links/" + code + "/stats");
        assertThat(counts.text("visitors") + " " + counts.text("bots")).isEqualTo("0 1");
    }

    @Test
    void neutralPagesButtonLeadsToThePasswordFormWithoutAnError(Instances instances) {
        String path = "/"
                + instances
                        .create(Map.of("url", "https://example.com/", "password", "right"))
                        .text("code");
        Client bot = instances.atRoot.client().withHeader("User-Agent", "ExampleBot/1.0 (+https://example.com/bot)");

        Reply form = bot.form(path, "form=1");

        assertThat(form.status()).isEqualTo(200);
        assertThat(form.body()).contains("This link has a password").doesNotContain("not the password");
        assertThat(bot.form(path, "").body()).contains("Open this link?");
        assertThat(bot.form(path, "form=" + "1".repeat(65)).status()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({
        "loop1, /go/loop1, /go/loop1, Host: www.sho.example, 404",
        "loop2, /go/loop2?a=1, /go/loop2?b=2, Host: WWW.sho.example:443, 404",
        "loop3, /go/loop3, /go/loop3, Host: upstream|X-Forwarded-Host: www.sho.example, 404",
        "loop4, /go/loop4, /loop4, Host: www.sho.example|X-Forwarded-For: 192.0.2.1, 404",
        "loop5, /loop5, /loop5, Host: www.sho.example, 404",
        "loop6, /go/loop6, http://www.sho.example/go/loop6, Host: www.sho.example, 404",
        "loop7, /go/loop7, /go/loop7, Host: sho.example, 302",
        "loop8, /loop8, /go/loop8, Host: www.sho.example, 302",
        "loop9, /loop9, /loop9, Host: www.sho.example|X-Forwarded-For: 192.0.2.1, 302"
    })
    void linkNeverSendsAVisitorToWhatTheyAskedFor(
            String code, String targetPath, String asked, String headers, int status, Instances instances)
            throws IOException {
        instances.create(Map.of("code", code, "url", "https://www.sho.example" + targetPath, "forwardQuery", true));

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), instances.underPath.port())) {
            String request = "GET " + asked + " HTTP/1.1|" + headers + "|Connection: close||";
            socket.getOutputStream().write(request.replace("|", "\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains(status == 404 ? "leads back to itself" : "https://www.sho.example" + targetPath);
        }
        assertThat(instances.link(code).text("visitors")).isEqualTo(status == 404 ? "0" : "1");
    }
}
