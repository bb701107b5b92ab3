package dev.shortener.it.embedding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** The project's own files. Tests run in {@code shortener-it}. */
final class Checkout {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    static final Path EXAMPLES = ROOT.resolve("examples");
    static final Path DOCS = ROOT.resolve("docs");

    private Checkout() {}

    /** Copies a Maven project's POM and main sources, and nothing that was built. */
    static Path copyProject(Path from, Path to) throws IOException {
        copy(from.resolve("pom.xml"), to.resolve("pom.xml"));
        for (Path file : files(from.resolve("src/main"), "**")) {
            copy(file, to.resolve(from.relativize(file)));
        }
        return to;
    }

    static void copy(Path file, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(file, to, StandardCopyOption.REPLACE_EXISTING);
    }

    /** The files whose path within the folder matches a glob. */
    static List<Path> files(Path folder, String glob) throws IOException {
        var pattern = folder.getFileSystem().getPathMatcher("glob:" + glob);
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> pattern.matches(folder.relativize(file)) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }
}
