package dev.shortener.http.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServiceSettingsTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void withNothingSetItServesTheEmbeddedStoreOnLoopback() {
        ServiceSettings settings = ServiceSettings.read(null, Map.of("SHORTENER_PORT", ""), warnings::add);

        assertThat(settings.baseUrl()).isEqualTo("http://localhost:8001");
        assertThat(settings.host().isLoopbackAddress()).isTrue();
        assertThat(settings.store()).isEqualTo(StoreKind.EMBEDDED);
        assertThat(warnings).isEmpty();
    }

    @Test
    void variablesThatKubernetesSetsForAServiceAreNoSettings() {
        ServiceSettings settings = ServiceSettings.read(
                null,
                Map.of(
                        "SHORTENER_PORT", "tcp://10.0.0.1:80",
                        "SHORTENER_PORT_80_TCP", "tcp://10.0.0.1:80",
                        "SHORTENER_PORT_80_TCP_ADDR", "10.0.0.1",
                        "SHORTENER_SERVICE_HOST", "10.0.0.1",
                        "SHORTENER_SERVICE_PORT_HTTP", "80",
                        "SHORTENER_REDIS_PORT", "tcp://[fd00::2]:6379",
                        "SHORTENER_REDIS_SERVICE_PORT", "6379"),
                warnings::add);

        assertThat(settings.get(Setting.PORT)).isEqualTo(8001);
        assertThat(warnings).isEmpty();
    }

    @Test
    void defaultsFollowTheBaseUrlAndTheRedisUrl() {
        ServiceSettings settings = ServiceSettings.read(
                null,
                Map.of("SHORTENER_BASE_URL", "https://example.com/go/", "SHORTENER_REDIS_URL", "redis://db"),
                warnings::add);

        assertThat(settings.host().isAnyLocalAddress()).isTrue();
        assertThat(settings.basePath()).isEqualTo("/go");
        assertThat(settings.store()).isEqualTo(StoreKind.JEDIS);
    }

    @Test
    void aSqlUrlPicksTheSqlStore() throws IOException {
        assertThat(read("shortener.sql.url: postgres://db/links", Map.of()).store())
                .isEqualTo(StoreKind.SQL);
    }

    @Test
    void twoUrlsNeedAStoreToChooseBetweenThem() throws IOException {
        String both = "shortener: {sql.url: 'postgres://u:hunter2@db/links', redis.url: 'redis://db'}";

        assertThatThrownBy(() -> read(both, Map.of()))
                .isInstanceOf(SettingException.class)
                .hasMessageContainingAll("sql.url", "redis.url", "SHORTENER_STORE")
                .hasMessageNotContaining("hunter2");
        assertThat(read(both, Map.of("SHORTENER_STORE", "redisson")).store()).isEqualTo(StoreKind.REDISSON);
    }

    @Test
    void aFileMayNestOrDotItsNamesAndItsValuesStayText() throws IOException {
        ServiceSettings settings = read(
                "\uFEFFshortener:\r\n  admin-key: 007\r\n  redis:\r\n    password: no\r\n  redis.timeout: 500ms\r\n  blocked-hosts: [a.example, b.example]\r\n  allowed-hosts: c.example, d.example\r\nshortener.outage-grace: 0\r\n",
                Map.of());

        assertThat(settings.find(Setting.ADMIN_KEY)).contains("007");
        assertThat(settings.find(Setting.REDIS_PASSWORD)).contains("no");
        assertThat(settings.get(Setting.REDIS_TIMEOUT)).hasMillis(500);
        assertThat(settings.get(Setting.OUTAGE_GRACE)).isZero();
        assertThat(settings.get(Setting.BLOCKED_HOSTS)).containsExactly("a.example", "b.example");
        assertThat(settings.get(Setting.ALLOWED_HOSTS)).containsExactly("c.example", "d.example");
        assertThat(warnings).isEmpty();
    }

    @Test
    void theEnvironmentWinsAndUnknownNamesGetAWarning() throws IOException {
        ServiceSettings settings =
                read("shortener: {port: 1, prot: 3}", Map.of("SHORTENER_PORT", "2", "SHORTENER_PROT", "3"));

        assertThat(settings.get(Setting.PORT)).isEqualTo(2);
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("shortener.prot"),
                        second -> assertThat(second).startsWith("SHORTENER_PROT"));
    }

    @ParameterizedTest
    @CsvSource({
        "port, 70000, 1 to 65535",
        "store, hunter2, springdata",
        "redis.timeout, 5, 2s",
        "redis.url, http://u:hunter2@h, redis://",
        "store, sql, sql.url",
        "sql.table-prefix, a;b, a-z",
        "sql.pool-size, 0, pool",
        "sql.timeout, 0, timeout",
        "time-zone, Mars, Europe/Berlin",
        "redirect-status, 303, 308",
        "redirects.root, example.com, https://",
        "cors-origins, https://a.example/path, no path",
        "port, [1], one plain value"
    })
    void aWrongValueIsOneLineThatNamesTheSettingAndWhatItTakes(String name, String value, String takes) {
        assertThatThrownBy(() -> read("shortener." + name + ": " + value, Map.of()))
                .isInstanceOf(SettingException.class)
                .hasMessageContainingAll(name, takes)
                .hasMessageNotContainingAny("\n", "hunter2");
    }

    @Test
    void brokenYamlIsLocatedButNotQuoted() {
        assertThatThrownBy(() -> read("shortener:\n  admin-key: @hunter2", Map.of()))
                .hasMessageContaining("line 2")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void theManualListsEverySettingWithItsDefaultAndNoOther() throws IOException {
        Map<String, String> documented = new HashMap<>();
        String table = Files.readString(Path.of("../docs/settings.md")).split("## Commands", -1)[0];
        Pattern.compile("(?m)^\\| `([a-z.-]+)` \\|([^|]*)\\|")
                .matcher(table)
                .results()
                .forEach(row -> documented.put(row.group(1), row.group(2)));

        assertThat(documented.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Setting.all().stream().map(Setting::name).toList());
        for (Setting<?> setting : Setting.all()) {
            assertThat(documented.get(setting.name()))
                    .as(setting.name())
                    .contains(setting.fallback().orElse(""));
        }
    }

    private ServiceSettings read(String yaml, Map<String, String> environment) throws IOException {
        return ServiceSettings.read(
                Files.writeString(folder.resolve("settings.yml"), yaml), environment, warnings::add);
    }
}
