package dev.shortener.it.embedding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Maven on a local repository of its own. That is made of links into the user's, so that little is downloaded twice,
 * except for {@code dev/shortener}, which the user's never sees.
 */
final class Maven {
    private final Path repository;

    private Maven(Path repository) {
        this.repository = repository;
    }

    /** With none of our artifacts. */
    static Maven withNothingInstalled(Class<?> owner) throws IOException {
        Path folder = Path.of("target/repositories", owner.getSimpleName()).toAbsolutePath();
        Path users = Path.of(System.getProperty("localRepository"));
        for (Path stale : Checkout.files(Files.createDirectories(folder.resolve("dev/shortener")), "**")) {
            Files.delete(stale);
        }
        link(users, folder);
        link(Files.createDirectories(users.resolve("dev")), folder.resolve("dev"));
        return new Maven(folder);
    }

    /** With the POMs and jars of the build that is running. */
    static Maven withThisBuild(Class<?> owner) throws IOException {
        Maven maven = withNothingInstalled(owner);
        Checkout.copy(Checkout.ROOT.resolve("pom.xml"), maven.installed("shortener-parent", ".pom"));
        for (Library library : Library.values()) {
            Path module = Checkout.ROOT.resolve(library.folder);
            Checkout.copy(module.resolve("pom.xml"), maven.installed(library.artifact(), ".pom"));
            Checkout.copy(module.resolve("target/" + library.jar()), maven.installed(library.artifact(), ".jar"));
        }
        return maven;
    }

    /** Where the repository keeps one of our files, such as the one that ends in {@code -sources.jar}. */
    Path installed(String artifact, String ending) {
        return repository.resolve("dev/shortener/%1$s/%2$s/%1$s-%2$s%3$s".formatted(artifact, Library.VERSION, ending));
    }

    /** Runs a build that must succeed, and gives what it printed. */
    String run(Path project, String... arguments) throws IOException, InterruptedException {
        return start(project, arguments).succeed();
    }

    Program start(Path project, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("mvn", "--batch-mode", "--quiet"));
        command.add("-Dmaven.repo.local=" + repository);
        command.addAll(List.of(arguments));
        return Program.start(project, command);
    }

    private static void link(Path from, Path to) throws IOException {
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.toList()) {
                Path link = to.resolve(entry.getFileName());
                if (Files.notExists(link, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createSymbolicLink(link, entry);
                }
            }
        }
    }
}
