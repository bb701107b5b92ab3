package dev.shortener.it.service;

import java.nio.file.Path;
import java.util.List;

/** How the tests start the JVM of a server. */
public final class ServerJvm {
    /**
     * The optimising compiler would take a core from the tests. The directives keep it for the hash of a password alone,
     * which is three times as slow without it. The JVM announces them unless its own output is off.
     */
    public static final List<String> COMMAND = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-DisplayVMOutput",
            "-XX:CompilerDirectivesFile="
                    + Path.of("src/test/resources/compiler-directives.json").toAbsolutePath());

    private ServerJvm() {}
}
