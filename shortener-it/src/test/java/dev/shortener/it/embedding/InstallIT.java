package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** What {@code mvn install} leaves in a local repository. Any Javadoc warning fails it. */
@Tag("slow")
class InstallIT {
    private static Maven maven;

    @BeforeAll
    static void install(@TempDir Path copy) throws Exception {
        for (String pom : List.of("pom.xml", "shortener-http/pom.xml", "shortener-it/pom.xml")) {
            Checkout.copy(Checkout.ROOT.resolve(pom), copy.resolve(pom));
        }
        for (Library library : Library.values()) {
            Checkout.copyProject(Checkout.ROOT.resolve(library.folder), copy.resolve(library.folder));
        }
        String libraries =
                Stream.of(Library.values()).map(library -> library.folder).collect(Collectors.joining(","));
        maven = Maven.withNothingInstalled(InstallIT.class);
        maven.run(copy, "install", "--projects", libraries, "--also-make", "-Dmaven.javadoc.failOnWarnings=true");
    }

    @ParameterizedTest
    @EnumSource
    void jarHasItsModuleName(Library library) {
        assertThat(ModuleFinder.of(maven.installed(library.artifact(), ".jar")).find(library.module))
                .isPresent();
    }

    @ParameterizedTest
    @EnumSource
    void sourcesAreInstalled(Library library) throws IOException {
        assertThat(entries(library, "-sources.jar")).contains(mainPackage(library) + "/package-info.java");
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "SQL_COMMON") // It has only an internal package, and so no Javadoc.
    void javadocIsInstalledWithoutTheInternalPackages(Library library) throws IOException {
        assertThat(entries(library, "-javadoc.jar"))
                .contains("index.html", mainPackage(library) + "/package-summary.html")
                .noneMatch(entry -> entry.contains("/internal/"));
    }

    private static String mainPackage(Library library) {
        return library == Library.SQL_COMMON ? "dev/shortener/sql/internal" : library.module.replace('.', '/');
    }

    private static List<String> entries(Library library, String ending) throws IOException {
        try (ZipFile jar =
                new ZipFile(maven.installed(library.artifact(), ending).toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }
}
