package dev.shortener.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A fixture that was written again would show only that today's code reads what today's code writes. */
class FrozenFixturesIT {
    private static final Path RESOURCES = Path.of("src/test/resources");

    @Test
    void fixturesOfEveryReleasedFormatHaveTheReleasedBytes() throws IOException {
        Path released = Release.last().resource("");
        List<String> formats = names(released).stream()
                .filter(name -> name.startsWith("format-"))
                .toList();
        assertThat(formats).contains("format-1");

        for (String format : formats) {
            Path before = released.resolve(format);
            Path now = RESOURCES.resolve(format);
            assertThat(names(now)).as("the files of %s", format).isEqualTo(names(before));
            for (String file : names(before)) {
                assertThat(now.resolve(file)).hasSameBinaryContentAs(before.resolve(file));
            }
        }
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
