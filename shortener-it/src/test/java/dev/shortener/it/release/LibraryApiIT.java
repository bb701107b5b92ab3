package dev.shortener.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.Shortener;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares each released library jar with today's, and shows on small samples what that comparison catches. */
class LibraryApiIT {
    private static final Release RELEASE = Release.last();

    @TempDir
    Path folder;

    static Stream<Named<Path>> libraries() throws IOException {
        return RELEASE.libraries().stream()
                .map(jar -> Named.of(jar.getFileName().toString(), jar));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void releasedApiIsKept(Path released) throws Exception {
        Path todays = todaysJar(released.getFileName().toString().replace(".jar", ""));

        assertThat(ApiBreaks.between(released, todays, RELEASE.libraries()))
                .as("breaks of the released API; see docs/compatibility.md")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { public void m() {} }       | class A {}                                      | METHOD_REMOVED
            class A { public void m() {} }       | class A { void m() {} }                         | LESS_ACCESSIBLE
            class A { public void m() {} }       | class A { public void m() throws Exception {} } | CHECKED_EXCEPTION
            class A {}                           | class A { A() {} }                              | LESS_ACCESSIBLE
            class A implements Cloneable {}      | class A {}                                      | INTERFACE_REMOVED
            interface A { List<String> m(); }    | interface A { List<Long> m(); }                 | GENERICS_CHANGED
            interface A { void m(List<Byte> l); }| interface A { void m(List<Long> l); }           | GENERICS_CHANGED
            interface A {}                       | interface A { void m(); }                       | METHOD_ADDED
            interface A {}                       | interface A { @Experimental void m(); }         | METHOD_ADDED
            interface A {}                       | interface A extends Runnable {}                 | sample.A
            interface A { default void m() {} }  | interface A { void m(); }                       | ABSTRACT
            interface A { void m(); }            | @Experimental interface A {}                    | METHOD_REMOVED
            record A(int x) {}                   | record A(int x, int y) {}                       | CONSTRUCTOR_REMOVED
            enum A { X, Y }                      | enum A { X }                                    | FIELD_REMOVED
            interface A { record B() {} }        | interface A {}                                  | CLASS_REMOVED
            interface A { enum B implements A {} } | sealed interface A { enum B implements A {} } | sealed
            sealed interface A { enum B implements A {} } \
                | sealed interface A { enum B implements A {} enum C implements A {} }             | sample.A$C
            """)
    void breakIsFound(String before, String after, String reported) throws Exception {
        assertThat(breaks(before, after)).anyMatch(line -> line.contains(reported));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interface A {}                              | interface A { default void m() {} }
            record A(int x) {}                          | record A(int x, int y) { public A(int x) { this(x, 0); } }
            enum A { X }                                | enum A { X, Y }
            class A { int f; A() {} void m() {} }       | class A { A(int x) {} }
            interface A { @Experimental default void m() {} } | interface A {}
            @Experimental interface A { record B() {} } | interface A { void m(); }
            """)
    void growthAndExperimentalChangesPass(String before, String after) throws Exception {
        assertThat(breaks(before, after)).isEmpty();
    }

    private List<String> breaks(String before, String after) throws Exception {
        Path old = jarOf("before", before);
        return ApiBreaks.between(old, jarOf("after", after), List.of(old));
    }

    private Path jarOf(String name, String type) throws IOException {
        Path classes = Files.createDirectory(folder.resolve(name));
        String source = "package sample; import dev.shortener.Experimental; import java.util.List; public " + type;
        JdkTools.compile(Files.writeString(classes.resolve("A.java"), source), todaysJar("shortener-core"), classes);
        Path jar = folder.resolve(name + ".jar");
        JdkTools.pack(classes, jar);
        return jar;
    }

    private static Path todaysJar(String artifact) {
        String name = artifact + "-" + Shortener.class.getPackage().getImplementationVersion() + ".jar";
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.endsWith(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not among the dependencies of shortener-it."));
    }
}
