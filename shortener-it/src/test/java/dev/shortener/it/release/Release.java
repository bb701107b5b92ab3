package dev.shortener.it.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The last release, as {@code bin/build-release} leaves it. */
public final class Release {
    private final Path folder;

    private Release(Path folder) {
        this.folder = folder;
    }

    /** Builds the release unless that was done before, and fails with the script's own message where it cannot. */
    public static Release last() {
        try {
            Process script = new ProcessBuilder("bash", "../bin/build-release").start();
            // The output is one line, so the script cannot block on it while its messages are read.
            String messages = new String(script.getErrorStream().readAllBytes(), UTF_8);
            if (script.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(messages);
            }
            return new Release(Path.of(script.inputReader(UTF_8).readLine()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The runnable jar. */
    public Path service() {
        return folder.resolve("shortener.jar");
    }

    /** A file or folder of {@code shortener-it/src/test/resources}, as it was released. */
    public Path resource(String name) {
        return folder.resolve("resources").resolve(name);
    }

    /** The library jars, each named after its artifact and with no version. */
    List<Path> libraries() throws IOException {
        try (Stream<Path> jars = Files.list(folder.resolve("libraries"))) {
            return jars.sorted().toList();
        }
    }

    Path core() {
        return folder.resolve("libraries/shortener-core.jar");
    }
}
