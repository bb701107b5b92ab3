package dev.shortener.it.deploy;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.service.Command;
import dev.shortener.it.service.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bin/run} and its class archive, in a copy of the project that has the built jar and no sources. */
class RunScriptIT {
    private static final String ARCHIVING = "Archiving";
    private static final String VERSION = "Shortener \\S+\n";

    @TempDir
    Path project;

    @TempDir
    Path usersFolder;

    private Path jar;
    private Path archives;

    @BeforeEach
    void copyTheProject() throws IOException {
        Files.createDirectory(project.resolve("bin"));
        for (String script : List.of("bin/run", "bin/archive-classes")) {
            Files.copy(Launch.PROJECT.resolve(script), project.resolve(script), COPY_ATTRIBUTES);
        }
        Path target = Files.createDirectories(project.resolve("shortener-http/target"));
        jar = Files.copy(Service.BUILT_JAR, target.resolve("shortener.jar"));
        archives = target.resolve("class-archives");
    }

    @Test
    @Tag("slow")
    void archiveIsWrittenOnceAwayFromTheUsersThingsAndNeverStopsAStart() throws Exception {
        try (var usersPort = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            Command first = version(Map.of(
                    "SHORTENER_PORT", Integer.toString(usersPort.getLocalPort()), "SHORTENER_DATA_DIR", "links"));
            assertThat(first.err()).contains(ARCHIVING).hasLineCount(1);
        }
        assertThat(usersFolder).isEmptyDirectory();

        Command second = version(Map.of("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log"));
        assertThat(second.err()).doesNotContain(ARCHIVING);
        assertThat(usersFolder.resolve("classes.log"))
                .content()
                .contains("ShortenerCommand source: shared objects file");

        Path archive = onlyArchive();
        byte[] whole = Files.readAllBytes(archive);
        Files.delete(archive);
        Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
        assertThat(version(Map.of()).err()).isEmpty();
    }

    @Test
    void failedArchivingIsTriedAgainOnlyForANewJar() throws Exception {
        Files.delete(project.resolve("bin/archive-classes"));

        assertThat(version(Map.of()).err()).contains(ARCHIVING, "going on without an archive");
        assertThat(version(Map.of()).err()).isEmpty();
        Path earlier = onlyArchive();

        Files.setLastModifiedTime(jar, FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(version(Map.of()).err()).contains(ARCHIVING);
        assertThat(onlyArchive()).isNotEqualTo(earlier);
    }

    @Test
    void startGoesOnInSilenceWhereNoArchiveCanBeWritten() throws Exception {
        Files.createFile(archives);

        assertThat(version(Map.of()).err()).isEmpty();
    }

    @Test
    void usersOwnOptionForSharingIsLeftAlone() throws Exception {
        version(Map.of("JDK_JAVA_OPTIONS", "-Xshare:off"));

        assertThat(archives).doesNotExist();
    }

    /** Runs a command, which must succeed and have standard output to itself. */
    private Command version(Map<String, String> environment) throws Exception {
        Command run = Launch.run(
                usersFolder, environment, List.of(project.resolve("bin/run").toString(), "--version"));
        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).matches(VERSION);
        return run;
    }

    private Path onlyArchive() throws IOException {
        try (Stream<Path> files = Files.list(archives)) {
            List<Path> all = files.toList();
            assertThat(all).hasSize(1);
            return all.get(0);
        }
    }
}
