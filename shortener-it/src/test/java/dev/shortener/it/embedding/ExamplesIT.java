package dev.shortener.it.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.database.Durability;
import dev.shortener.it.database.Product;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.redis.Scratch;
import dev.shortener.it.service.Client;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example, copied out of the checkout, built with Maven and run. */
@Tag("slow")
class ExamplesIT {

    private static Maven maven;
    private static RedisServer redis;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        maven = Maven.withThisBuild(ExamplesIT.class);
        redis = RedisServer.start();
    }

    @AfterAll
    static void stop() {
        redis.close();
    }

    @Test
    void memoryExampleAndTourPrintWhatTheyDid() throws Exception {
        copy("memory");

        assertThat(maven.run(folder, "compile", "exec:java"))
                .containsPattern("https://sho.rt/\\w{7} leads to https://example.com/a/long/path")
                .contains("visitors: 1");
        assertThat(maven.run(folder, "exec:java", "-Dexec.mainClass=dev.shortener.example.Tour"))
                .containsSubsequence(
                        "https://example.com/go/sale leads to https://shop.example/spring",
                        "tagged: 1",
                        "first: Redirect[location=https://shop.example/spring",
                        "second: Redirect[location=https://shop.example/spring",
                        "referrers: {news.example=2}",
                        "days: 30",
                        "visitors=2, links=1, activeLinks=1, uniqueVisitors=1",
                        "the user sees 1 of 2",
                        "brand.example/sale: {iPhones=1}",
                        "blocked-url: ");
        assertThat(maven.run(folder, "exec:java", "-Dexec.mainClass=dev.shortener.example.Team"))
                .containsSubsequence(
                        "link.created: prize",
                        "abuse.reported: prize",
                        "[person.suspended, host.blocked, link.updated]");
    }

    @Test
    void visitorExampleRedirectsAndNamesItsVisitor() throws Exception {
        copy("visitor");

        RedirectServerTrial.assertRedirectsAndCounts(maven.start(folder, "compile", "exec:java"));
    }

    @Test
    void filesExampleImportsExportsAndRestores() throws Exception {
        copy("files");

        assertThat(maven.run(folder, "compile", "exec:java"))
                .containsSubsequence("line 3: invalid-url", "https://sho.rt/menu", "restored: 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jedis", "redisson"})
    void exampleCountsAVisitAndKeepsItsClient(String example) throws Exception {
        copy(example);

        assertThat(maven.run(folder, "compile", "exec:java", "-Dexec.args=" + redis.address()))
                .contains("visitors=1, links=1", "the client is still open");
        assertThat(redis.call("GET", "links:total_visitors")).isEqualTo("1");
    }

    @Test
    void sqlExampleCountsAVisitAndKeepsItsPool() throws Exception {
        copy("sql");
        try (SqlServer server = SqlServer.start(Product.POSTGRES, Durability.KILL)) {
            String arguments = String.join(" ", server.jdbcUrl(), SqlServer.USER, SqlServer.PASSWORD);

            assertThat(maven.run(folder, "compile", "exec:java", "-Dexec.args=" + arguments))
                    .contains("visitors=1, links=1", "the pool is still open: true");
        }
    }

    @ParameterizedTest(name = "Spring Boot {0}")
    @ValueSource(strings = {"4.2.0", "3.5.16"})
    void springBootExampleRedirectsAndCounts(String boot) throws Exception {
        copy("spring-boot");
        Path pom = folder.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replaceFirst("<version>[^<]*", "<version>" + boot));
        maven.run(folder, "package");

        int port = Scratch.port();
        String jar = "target/spring-boot-example-1.jar";
        try (Program application = Program.java(folder, List.of("-jar", jar, "--server.port=" + port))) {
            application.awaitOutput("Started Application");
            assertThat(application.output()).contains("(v" + boot + ")", "in the embedded store");
            Client client = Client.at("http://localhost:" + port);
            String target = "https://example.com/a|b?c={d}";

            Client link = Client.at(client.form("/links", "url=" + URLEncoder.encode(target, UTF_8))
                    .body());

            assertThat(link.withHeader(
                                    "User-Agent",
                                    "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
                            .get("")
                            .header("Location"))
                    .isEqualTo(target);
            application.awaitOutput("browser=Firefox");
            assertThat(client.withHeader("Accept", "text/html")
                            .get("/go/unknown")
                            .body())
                    .contains("This link leads nowhere");
            assertThat(client.form("/links", "url=javascript:alert(1)").status())
                    .isEqualTo(400);
        }
    }

    private void copy(String example) throws IOException {
        Checkout.copyProject(Checkout.EXAMPLES.resolve(example), folder);
        redis.call("FLUSHALL");
    }
}
