package dev.shortener.it.release;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Command;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives today's jar every setting of the release. The jar warns of each name that it does not know. */
class SettingsIT {
    /** Sent with the others, so that the test fails if the jar stops warning. */
    private static final String UNKNOWN = "never-a-setting";

    @Test
    void releasedSettingsAreStillKnownInTheFileAndInTheEnvironment(@TempDir Path folder) throws Exception {
        List<String> names = releasedNames();
        assertThat(names).contains("port", "redis.url");
        names.add(UNKNOWN);
        // An empty value suits every setting, since it counts as not given.
        Path file = Files.write(
                folder.resolve("settings.yaml"),
                names.stream().map(name -> "shortener." + name + ":").toList());
        Map<String, String> environment = names.stream().collect(toMap(SettingsIT::variable, name -> ""));

        Command run =
                Command.run(environment, "--config", file.toString(), "keys", "create", "--name=A", "--role=read");

        assertThat(run.exitCode()).as("%s", run).isZero();
        assertThat(run.err().lines().filter(line -> line.contains("is not a setting")))
                .as("warnings of unknown settings; see docs/compatibility.md")
                .satisfiesExactlyInAnyOrder(
                        warning -> assertThat(warning).contains("shortener." + UNKNOWN),
                        warning -> assertThat(warning).contains(variable(UNKNOWN)));
    }

    /** No command prints the settings, so this reads the table in the released jar. */
    private static List<String> releasedNames() throws Exception {
        URL[] jar = {Release.last().service().toUri().toURL()};
        try (var loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            Class<?> table = loader.loadClass("dev.shortener.http.settings.Setting");
            Method all = table.getDeclaredMethod("all");
            all.setAccessible(true);
            List<String> names = new ArrayList<>();
            for (Object setting : (List<?>) all.invoke(null)) {
                names.add((String) table.getMethod("name").invoke(setting));
            }
            return names;
        }
    }

    private static String variable(String name) {
        return "SHORTENER_" + name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    }
}
