package dev.shortener.it.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.database.Durability;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, with its drivers, on a SQL server. Every password here has "sesame" in it. */
class SqlServiceIT extends OnEachSqlServer {
    @Test
    void urlAloneServesAndTheStartNamesTheDatabaseWithoutThePassword() {
        Map<String, String> settings =
                Map.of("SHORTENER_SQL_URL", server.urlWithCredentials(), "SHORTENER_SQL_TABLE_PREFIX", site.prefix());
        try (Service service = Service.start(settings)) {
            String code = service.admin()
                    .post("/api/v1/links", "{\"url\": \"example.com\"}")
                    .text("code");

            assertThat(service.client().get("/" + code).status()).isEqualTo(302);
            assertThat(service.terminate()).isIn(0, 143);
            assertThat(service.output())
                    .contains("Store: sql, at ", server.port() + "/" + SqlServer.DATABASE, site.prefix())
                    .doesNotContain("sesame")
                    .hasLineCount(3);
        }
    }

    @Tag("slow")
    @Test
    void everyCommandWorksAndOnlyThoseThatAddMakeTables(@TempDir Path folder) throws IOException {
        Path sheet = Files.writeString(folder.resolve("links.csv"), "code,url\nmenü," + URL + "\n");

        assertFails(run("export"), 3, "There is no store here: sql, at ");
        assertThat(session.tables(site.prefix())).isEmpty();

        assertThat(run("import", sheet.toString()).out()).contains("1 imported");
        assertThat(run("keys", "create", "--name", "Reports", "--role", "read").out())
                .startsWith("shk_");
        assertThat(run("keys", "list").out()).contains("Reports");
        assertThat(run("upgrade").err()).contains("which is the newest");
        assertThat(run("export").out()).contains("menü", "Reports");
    }

    @Tag("slow")
    @Test
    void wrongPasswordOrUrlEndsTheStartWithOneLine() {
        String wrongPassword = server.url().replace("://", "://" + SqlServer.USER + ":sesame@");
        String unreadable =
                server.jdbcUrl().replace(":" + server.port(), ":port").replaceFirst("(\\?.*)?$", "?password=sesame");

        assertFails(Command.run(Map.of("SHORTENER_SQL_URL", wrongPassword)), 3, "password");
        assertFails(Command.run(Map.of("SHORTENER_SQL_URL", "http://me:sesame@127.0.0.1/links")), 2, "postgres://");
        assertFails(Command.run(Map.of("SHORTENER_SQL_URL", unreadable)), 2, "sql.url");
    }

    @Tag("slow")
    @Test
    void serviceWaitsForItsServer() {
        try (SqlServer late = SqlServer.start(server.product(), Durability.KILL)) {
            late.kill();
            try (Service service = Service.launch(
                    Map.of("SHORTENER_SQL_URL", late.urlWithCredentials()), Map.of("SHORTENER_SQL_TIMEOUT", "2s"))) {
                service.awaitOutput("Waiting for the store");
                late.restart();
                service.awaitOutput("is running at");

                assertThat(service.client().get("/health").status()).isEqualTo(200);
                assertThat(service.output()).doesNotContain("sesame", "\tat ");
            }
        }
    }

    private Command run(String... arguments) {
        return Command.run(site.environment(), arguments);
    }

    private static void assertFails(Command command, int status, String cause) {
        assertThat(command.err().lines())
                .singleElement()
                .asString()
                .contains(cause)
                .doesNotContain("sesame");
        assertThat(command.exitCode()).as("%s", command).isEqualTo(status);
    }
}
