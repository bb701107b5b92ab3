package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Maven project with one dependency, and the path that Maven resolved for it. */
record Dependent(Path folder, Library library, String path) {
    private static final Path PROBE = Path.of(
                    "src/test/java", Probe.class.getName().replace('.', '/') + ".java")
            .toAbsolutePath();

    /** Resolves the project, whose {@code dependencyManagement} holds these entries. */
    static Dependent on(Library library, String managed, Maven maven, Path folder)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>com.example</groupId><artifactId>dependent</artifactId><version>1</version>
                  <dependencyManagement><dependencies>%s</dependencies></dependencyManagement>
                  <dependencies>
                    <dependency>
                      <groupId>dev.shortener</groupId><artifactId>%s</artifactId><version>%s</version>
                    </dependency>
                  </dependencies>
                </project>
                """.formatted(managed, library.artifact(), Library.VERSION));
        maven.run(
                folder,
                "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                "-Dmdep.outputFile=path.txt");
        return new Dependent(folder, library, Files.readString(folder.resolve("path.txt")));
    }

    /** With one more jar, which the user would add. */
    Dependent withJarOf(Class<?> type) throws URISyntaxException {
        Path jar =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        return new Dependent(folder, library, path + File.pathSeparator + jar);
    }

    List<String> jars() {
        return Stream.of(path.split(File.pathSeparator, -1))
                .map(jar -> Path.of(jar).getFileName().toString())
                .toList();
    }

    void assertWorksOnTheClassPath(Class<?> opener, List<String> places) throws IOException, InterruptedException {
        assertWorks(List.of("--class-path", path, PROBE.toString()), opener, places);
    }

    void assertWorksOnTheModulePath(Class<?> opener, List<String> places) throws IOException, InterruptedException {
        assertWorks(compileAsModule(PROBE, Probe.class.getName()), opener, places);
    }

    /** Starts the main class of one of the examples as a module. */
    Program startExampleOnTheModulePath(String example, String mainClass, String... jdkModules) throws IOException {
        Path source =
                Checkout.EXAMPLES.resolve(example + "/src/main/java/dev/shortener/example/" + mainClass + ".java");
        return Program.java(folder, compileAsModule(source, "dev.shortener.example." + mainClass, jdkModules));
    }

    /**
     * Gives the arguments that launch the class. An automatic module cannot name what it needs, so the user of any library
     * but the core adds the whole path.
     */
    private List<String> compileAsModule(Path source, String mainClass, String... jdkModules) throws IOException {
        String requires = Stream.concat(Stream.of(Library.CORE.module, library.module), Stream.of(jdkModules))
                .distinct()
                .map(module -> "requires " + module + ";")
                .collect(Collectors.joining(" "));
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module probe { " + requires + " }");
        Path classes = folder.resolve("classes");
        StringWriter errors = new StringWriter();
        PrintWriter out = new PrintWriter(errors);
        String[] arguments = {"-p", path, "-d", classes.toString(), descriptor.toString(), source.toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments))
                .as(errors::toString)
                .isZero();

        String modulePath = path + File.pathSeparator + classes;
        List<String> launch = new ArrayList<>(List.of("-p", modulePath, "-m", "probe/" + mainClass));
        if (library != Library.CORE) {
            launch.add(0, "--add-modules=ALL-MODULE-PATH");
        }
        return launch;
    }

    private void assertWorks(List<String> launch, Class<?> opener, List<String> places)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(launch);
        arguments.add(opener.getName());
        arguments.addAll(places);
        assertThat(Program.java(folder, arguments).succeed())
                .contains(places.stream()
                        .map(place -> place + ": visitors 1, intact true, gone true")
                        .toList());
    }
}
