package dev.shortener.it.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the jar does when its store is late, missing or emptied. */
@Tag("slow")
class FindingTheStoreIT {

    @TempDir
    Path folder;

    @Test
    void serviceWaitsForRedisFollowsAFlushAndLogsWhyItRefuses() {
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> site = Map.of("SHORTENER_REDIS_URL", redis.url());
            redis.kill();
            try (Service service = Service.launch(site, Map.of("SHORTENER_REDIS_PARTITIONS", "4"))) {
                service.awaitOutput("Waiting for the store");
                assertThat(service.output()).contains(redis.address() + " is unreachable");
                redis.restart();
                service.awaitOutput("is running at");
                String path = Http.make(service.client()).path();
                String backup = folder.resolve("backup.jsonl").toString();
                assertThat(Command.run(site, "export", backup).err()).contains("Wrote 1 link to " + backup);

                redis.call("FLUSHALL");

                assertThat(Command.run(site, "import", backup).out()).contains("1 imported");
                assertThat(service.client().get(path).status()).isEqualTo(302);
                service.awaitOutput("The store has been emptied.");

                redis.call("CONFIG", "SET", "maxmemory", "1");
                assertThat(service.client()
                                .post("/create", "{\"url\": \"https://example.com/\"}")
                                .status())
                        .isEqualTo(503);
                service.awaitOutput("is out of memory");
            }
        }
    }

    @Test
    void wrongPasswordIsNotWaitedFor() {
        try (RedisServer redis = RedisServer.start("requirepass right")) {
            Command start = Command.run(Map.of("SHORTENER_REDIS_URL", "redis://:wrong@" + redis.address()));

            assertFails(start, "refused the user name or password");
        }
    }

    @Test
    void commandsThatOnlyReadMakeNoStore() throws IOException {
        Path data = folder.resolve("data");
        Path backup = Files.writeString(folder.resolve("backup.jsonl"), "yesterday's");
        Path sheet = Files.writeString(folder.resolve("links.csv"), "url\nhttps://example.com/\n");
        Map<String, String> site = Map.of("SHORTENER_DATA_DIR", data.toString());

        assertFails(Command.run(site, "export", backup.toString()), "no store here: embedded, in " + data);
        assertThat(Command.run(site, "import", sheet.toString(), "--dry-run").out())
                .contains("1 imported");

        assertThat(data).doesNotExist();
        assertThat(backup).hasContent("yesterday's");
        try (RedisServer redis = RedisServer.start()) {
            assertFails(Command.run(Map.of("SHORTENER_REDIS_URL", redis.url()), "keys", "list"), "no store here");
            assertThat(redis.call("DBSIZE")).isEqualTo(0L);
        }
    }

    @Test
    void commandsWithoutTheServicesSettingsKeepToTheStoresTimeZone() throws IOException {
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> bare = Map.of("SHORTENER_REDIS_URL", redis.url());
            Service.start(bare, Map.of("SHORTENER_TIME_ZONE", "Asia/Tokyo")).close();
            Path sheet = Files.writeString(
                    folder.resolve("links.csv"), "url,created\nhttps://example.com/,2024-01-31 12:00\n");

            assertThat(Command.run(bare, "import", sheet.toString()).exitCode()).isZero();
            Command export = Command.run(bare, "export");

            assertThat(export.out()).contains("\"timeZone\":\"Asia/Tokyo\"", "\"created\":\"2024-01-31T12:00:00Z\"");
            assertThat(export.err()).doesNotContain("time zone");
            assertThat(redis.call("HSTRLEN", "shortener:meta", "value:timeZone"))
                    .isEqualTo((long) "Asia/Tokyo".length());
        }
    }

    @Test
    void refusedImportMakesNoStore() throws IOException {
        Path data = folder.resolve("data");
        Path file = folder.resolve("links.csv");
        Map<String, String> site = Map.of("SHORTENER_DATA_DIR", data.toString());

        assertFails(Command.run(site, "import", file.toString()), "links.csv");
        Files.writeString(file, "");
        assertThat(Command.run(site, "import", file.toString()).err()).contains("The file is empty.");
        Files.writeString(file, "code,url\napi,https://example.com/\n");
        assertThat(Command.run(site, "import", file.toString()).out()).contains("line 2: invalid-code");

        assertThat(data).doesNotExist();
    }

    @Test
    void unusableTemporaryFolderIsNamed() throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("tmp"));

        Command start = Command.run(Map.of("JDK_JAVA_OPTIONS", "-Djava.io.tmpdir=" + notAFolder));

        assertThat(start.exitCode()).isEqualTo(3);
        // Java itself mentions the option, and from release 20 on the folder.
        assertThat(start.err().lines().filter(line -> !line.matches("NOTE: Picked up .*|WARNING: java.io.tmpdir .*")))
                .singleElement()
                .asString()
                .contains("temporary folder " + notAFolder);
    }

    private static void assertFails(Command command, String cause) {
        assertThat(command.err().lines()).singleElement().asString().contains(cause);
        assertThat(command.exitCode()).isEqualTo(3);
    }
}
