package dev.shortener.it.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A process on the tests' own JDK, with its output in a file. Closing kills it. */
record Program(Process process, Path log) implements AutoCloseable {
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    static Program start(Path folder, List<String> command) throws IOException {
        Path log = Files.createTempFile(folder, "output", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().merge("MAVEN_OPTS", QUICK_START, (users, ours) -> users + " " + ours);
        return new Program(builder.start(), log);
    }

    static Program java(Path folder, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA_HOME + "/bin/java", QUICK_START));
        command.addAll(arguments);
        return start(folder, command);
    }

    String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until it has said this, and fails if it ends first. */
    void awaitOutput(String text) {
        await().atMost(Duration.ofMinutes(2)).until(() -> !process.isAlive() || output().contains(text));
        assertThat(output()).contains(text);
    }

    /** Waits until it has ended by itself and without a failure, and gives its output. */
    String succeed() throws InterruptedException {
        try (this) {
            assertThat(process.waitFor(10, MINUTES))
                    .as("ended, after:%n%s", output())
                    .isTrue();
            assertThat(process.exitValue())
                    .as("exit status, after:%n%s", output())
                    .isZero();
            return output();
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
