package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Client;
import java.io.IOException;

/** Uses the example that serves redirects as its prompt says to. */
final class RedirectServerTrial {
    /** Only uap-core's rules know Vivaldi, so that name shows that they were loaded. */
    private static final String BROWSER = "Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0 Safari/537.36 Vivaldi/7.6";

    private RedirectServerTrial() {}

    static void assertRedirectsAndCounts(Program server) throws IOException, InterruptedException {
        try (server) {
            server.awaitOutput("press Enter");
            Client link = Client.at(server.output().replaceFirst("(?s).*Open (\\S+).*", "$1"));

            assertThat(link.withHeader("User-Agent", BROWSER)
                            .withHeader("CF-IPCountry", "NZ")
                            .get("")
                            .header("Location"))
                    .isEqualTo("https://example.com/a/long/path");
            assertThat(link.withHeader("User-Agent", "Slackbot-LinkExpanding 1.0")
                            .get("")
                            .status())
                    .isEqualTo(302);
            assertThat(link.head("").status()).isEqualTo(302);
            assertThat(link.withHeader("Accept", "text/html").get("x").body()).contains("This link leads nowhere");

            server.process().getOutputStream().close();
            assertThat(server.succeed()).contains("visitors=1", "bots=1", "{Vivaldi=1}", "{NZ=1}");
        }
    }
}
