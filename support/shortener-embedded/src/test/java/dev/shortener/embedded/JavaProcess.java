package dev.shortener.embedded;

import java.nio.file.Path;

/** A second JVM on the tests' class path, for what only another process can show. */
final class JavaProcess {
    private JavaProcess() {}

    /** The driver unpacks its library into {@code scratch}, because a process that is killed does not remove it. */
    static ProcessBuilder of(Class<?> program, Path scratch, Path argument) {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + scratch,
                        "-cp",
                        System.getProperty("java.class.path"),
                        program.getName(),
                        argument.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
