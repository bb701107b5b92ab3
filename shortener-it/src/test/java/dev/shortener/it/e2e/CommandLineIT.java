package dev.shortener.it.e2e;

import static dev.shortener.it.e2e.Http.make;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shortener.it.e2e.Http.Made;
import dev.shortener.it.redis.Adapter;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class CommandLineIT {
    @Test
    void helpAndVersionNeedNoStore() {
        Map<String, String> nowhere = Map.of("SHORTENER_REDIS_URL", "redis://127.0.0.1:" + Service.freePort());

        Command help = Command.run(nowhere, "--help");
        Command version = Command.run(nowhere, "--version");

        assertThat(List.of(help.exitCode(), version.exitCode())).containsOnly(0);
        assertThat(help.out()).contains("--config", "keys");
        assertThat(version.out()).containsPattern("\\d+\\.\\d+\\.\\d+");
    }

    @Test
    void wrongSettingStopsTheStartWithOneLine() {
        assertOneLine(Command.run(Map.of("SHORTENER_STORE", "postgres")), 2, "store", "jedis");
        assertOneLine(Command.run(Map.of("SHORTENER_BASE_URL", "https://sho.example/API/")), 2, "base-url", "route");
    }

    @ParameterizedTest
    @EnumSource
    void unreachableRedisIsOneLineWithoutItsPassword(Adapter adapter) {
        String address = "127.0.0.1:" + Service.freePort();

        Command list = Command.run(
                Map.of("SHORTENER_STORE", adapter.toString(), "SHORTENER_REDIS_URL", "redis://me:hunter2@" + address),
                "keys",
                "list");

        assertOneLine(list, 3, address);
        assertThat(list.err()).doesNotContain("hunter2");
    }

    @Test
    void takenPortIsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(taken.getLocalPort());

            assertOneLine(Command.run(Map.of("SHORTENER_PORT", port, "SHORTENER_HOST", "127.0.0.1")), 3, port);
        }
    }

    @Test
    void keyMadeBesideTheRunningServiceWorksAndEverythingSurvivesARestart(@TempDir Path folder) {
        Map<String, String> site = Map.of("SHORTENER_DATA_DIR", folder.toString());
        Made link;
        String key;
        try (Service service = Service.start(site, Map.of("SHORTENER_ADMIN_KEY", ""))) {
            assertThat(service.output()).contains("keys create --name");
            key = Command.run(site, "keys", "create", "--name", "Deploys", "--role", "create")
                    .out()
                    .strip();
            link = make(service.client().withKey(key));
            service.client().get(link.path());
            assertThat(service.terminate()).isIn(0, 143);
        }
        try (Service service = Service.start(site)) {
            assertThat(service.client().withKey(key).get(link.api()).text("visitors"))
                    .isEqualTo("1");

            String id =
                    service.admin().get("/api/v1/keys").json().findValue("id").asText();
            assertThat(Command.run(site, "keys", "list").out())
                    .contains(id, "Deploys")
                    .doesNotContain(key);
            Command revoked = Command.run(site, "keys", "revoke", id);
            assertThat(revoked.exitCode()).isZero();
            assertThat(revoked.err()).contains("go on working", "keys end-tokens " + id);
            await().pollInterval(Duration.ofMillis(500))
                    .until(() -> service.client().withKey(key).get(link.api()).status() == 401);
            assertThat(service.client().withKey(link.token()).get(link.api()).status())
                    .isEqualTo(200);
            assertThat(Command.run(site, "keys", "end-tokens", id).err()).contains("Tokens ended: 1");
            assertThat(service.client().withKey(link.token()).get(link.api()).status())
                    .isEqualTo(401);
        }
    }

    private static void assertOneLine(Command command, int exitCode, String... names) {
        assertThat((command.out() + command.err()).lines())
                .singleElement()
                .asString()
                .contains(names);
        assertThat(command.exitCode()).isEqualTo(exitCode);
    }
}
