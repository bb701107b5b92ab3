package dev.shortener.it.service;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The classes that the built jar loads as it starts, archived once for each run of the tests. With it, each of their hundreds of
 * starts takes little more than half as long.
 */
final class ClassArchive {
    private static @Nullable Path archive;

    private ClassArchive() {}

    /** The JVM's options to start this jar with. A JVM that shares no classes itself may be unable to archive any. */
    static synchronized List<String> optionsFor(Path jar) {
        if (!jar.equals(Service.BUILT_JAR)
                || !System.getProperty("java.vm.info").contains("sharing")) {
            return List.of();
        }
        if (archive == null) {
            archive = write(jar.resolveSibling("shortener-tests.jsa"));
        }
        return List.of("-XX:SharedArchiveFile=" + archive);
    }

    private static Path write(Path file) {
        Programs.output(
                "env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "../bin/archive-classes",
                Service.BUILT_JAR.toString(),
                file.toString());
        return file;
    }
}
