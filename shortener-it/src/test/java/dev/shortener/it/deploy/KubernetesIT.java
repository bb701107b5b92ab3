package dev.shortener.it.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the manifests in {@code deploy/kubernetes} promise, and what they expect of the service. */
class KubernetesIT {
    static List<JsonNode> pods() throws IOException {
        return List.of(servingPod(), backupPod());
    }

    @ParameterizedTest(name = "pod {index}")
    @MethodSource("pods")
    void podHasNoRootNoCapabilitiesAndAReadOnlyRoot(JsonNode pod) throws IOException {
        JsonNode container = pod.at("/spec/containers/0");

        assertThat(pod.at("/spec/securityContext/runAsNonRoot").asText()).isEqualTo("true");
        assertThat(container.at("/securityContext/readOnlyRootFilesystem").asText())
                .isEqualTo("true");
        assertThat(container.at("/securityContext/allowPrivilegeEscalation").asText())
                .isEqualTo("false");
        assertThat(container.at("/securityContext/capabilities/drop/0").asText())
                .isEqualTo("ALL");
        assertThat(container.findValuesAsText("mountPath")).contains("/data");
        assertThat(Files.readAllLines(Launch.PROJECT.resolve("Dockerfile")))
                .contains("USER " + pod.at("/spec/securityContext/runAsUser"), "VOLUME /data");
    }

    @Test
    void serviceSendsNoRequestsToABackup() throws IOException {
        assertThat(object("shortener.yaml", "Service").at("/spec/selector"))
                .isEqualTo(servingPod().at("/metadata/labels"))
                .isNotEqualTo(backupPod().at("/metadata/labels"));
    }

    @Test
    void everyProbePassesWhileTheStoreIsDown(@TempDir Path folder) throws IOException {
        Path store = folder.resolve("store");
        List<String> probes = servingPod().findValuesAsText("path");
        try (Service service = Service.start(
                settings(), Map.of("SHORTENER_STORE", "embedded", "SHORTENER_DATA_DIR", store.toString()))) {
            Files.move(store, folder.resolve("gone"));
            await().until(() -> service.client().get("/health").status() == 503);

            assertThat(probes)
                    .hasSize(3)
                    .allSatisfy(path ->
                            assertThat(service.client().get(path).status()).isEqualTo(200));
            assertThat(service.output()).doesNotContain("not a setting", "spammers");
        }
    }

    @Test
    void podWhoseSecretNamesNoStoreRefusesToStart() throws IOException {
        Command start = Command.run(settings());

        assertThat(start.exitCode()).isEqualTo(2);
        assertThat(start.err()).contains("SHORTENER_SQL_URL");
    }

    private static Map<String, String> settings() throws IOException {
        Map<String, String> settings = new HashMap<>();
        object("shortener.yaml", "ConfigMap")
                .get("data")
                .properties()
                .forEach(entry -> settings.put(entry.getKey(), entry.getValue().asText()));
        return settings;
    }

    private static JsonNode servingPod() throws IOException {
        return object("shortener.yaml", "Deployment").at("/spec/template");
    }

    private static JsonNode backupPod() throws IOException {
        return object("backup.yaml", "CronJob").at("/spec/jobTemplate/spec/template");
    }

    private static JsonNode object(String file, String kind) throws IOException {
        String text = Files.readString(Launch.PROJECT.resolve("deploy/kubernetes/" + file));
        return new YAMLMapper()
                .readerFor(JsonNode.class).<JsonNode>readValues(text).readAll().stream()
                        .filter(each -> each.path("kind").asText().equals(kind))
                        .findFirst()
                        .orElseThrow();
    }
}
