package dev.shortener.it.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A module of the build, with the classes that it compiled. The modules are read from the root POM, so a new one comes
 * under the rules without being listed here.
 */
record ProductModule(String name, JavaClasses classes) {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    private static final List<ProductModule> ALL = read();

    static List<ProductModule> all() {
        return ALL;
    }

    static ProductModule named(String name) {
        return ALL.stream()
                .filter(module -> module.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The packages in which it has classes. */
    List<String> packages() {
        return classes.stream().map(JavaClass::getPackageName).distinct().toList();
    }

    @Override
    public String toString() {
        return name;
    }

    /** The POM's first list of modules is the build's own. A later one adds the examples. */
    private static List<ProductModule> read() {
        String pom;
        try {
            pom = Files.readString(ROOT.resolve("pom.xml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Pattern.compile("<module>(.+?)</module>")
                .matcher(pom.substring(0, pom.indexOf("</modules>")))
                .results()
                .map(module -> ROOT.resolve(module.group(1)))
                .filter(folder -> !folder.endsWith("shortener-it"))
                .map(folder -> new ProductModule(
                        folder.getFileName().toString(),
                        new ClassFileImporter().importPath(folder.resolve("target/classes"))))
                .toList();
    }
}
