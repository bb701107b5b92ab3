package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The JDK's compiler and archiver, for sources that must not see the tests' class path. */
final class JdkTools {
    private JdkTools() {}

    /** Compiles against the JDK and one jar, and fails with the compiler's messages. */
    static void compile(Path source, Path jar, Path into) {
        run("javac", "--release", "17", "-proc:none", "-cp", jar.toString(), "-d", into.toString(), source.toString());
    }

    /** Packs a folder of classes. */
    static void pack(Path classes, Path jar) {
        run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
    }

    private static void run(String tool, String... arguments) {
        var messages = new StringWriter();
        var out = new PrintWriter(messages, true);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
        assertThat(status).as("%s", messages).isZero();
    }
}
