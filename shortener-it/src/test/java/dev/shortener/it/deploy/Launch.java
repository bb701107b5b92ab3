package dev.shortener.it.deploy;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Command;
import dev.shortener.it.service.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A running program, which has this JDK and none of this shell's settings. Closing it ends it. */
final class Launch implements AutoCloseable {
    static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

    private final Path out = Files.createTempFile("shortener-launch", ".out");
    private final Path err = Files.createTempFile("shortener-launch", ".err");
    private final Process process;

    Launch(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("SHORTENER_") || name.endsWith("_OPTIONS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Runs a program to its end. */
    static Command run(Path folder, Map<String, String> environment, List<String> command)
            throws IOException, InterruptedException {
        try (var launch = new Launch(folder, environment, command)) {
            return launch.result();
        }
    }

    String output() throws IOException {
        return Files.readString(out) + Files.readString(err);
    }

    /** Sends SIGTERM and waits for the end. */
    Command terminate() throws IOException, InterruptedException {
        process.destroy();
        return result();
    }

    private Command result() throws IOException, InterruptedException {
        assertThat(process.waitFor(180, SECONDS)).as("the program has ended").isTrue();
        return new Command(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() throws IOException {
        Programs.end(process);
        Files.delete(out);
        Files.delete(err);
    }
}
