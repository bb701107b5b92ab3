package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Code in the manual is whole lines of an example, which other tests build and run. Only indentation may differ. */
class DocumentedCodeTest {
    @Test
    void everyJavaBlockComesFromAnExample() throws IOException {
        List<Path> pages = new ArrayList<>(Checkout.files(Checkout.DOCS, "**.md"));
        try (var top = Files.newDirectoryStream(Checkout.ROOT, "*.md")) {
            top.forEach(pages::add);
        }
        assertBlocksComeFrom(pages, "java", "*/src/**.java");
    }

    @Test
    void librarysDependenciesAndPropertiesComeFromAnExample() throws IOException {
        List<Path> pages = Checkout.files(Checkout.DOCS, "{library*,spring-boot,serving-visits,writing-a-store}.md");
        assertBlocksComeFrom(pages, "xml", "*/pom.xml");
        assertBlocksComeFrom(pages, "properties", "*/src/**.properties");
    }

    private static void assertBlocksComeFrom(List<Path> pages, String language, String sources) throws IOException {
        List<String> examples = new ArrayList<>();
        for (Path source : Checkout.files(Checkout.EXAMPLES, sources)) {
            examples.add(unindented(Files.readString(source)));
        }
        Pattern fenced = Pattern.compile("(?s)```" + language + "\n(.*?)\n *```");
        List<String> blocks = new ArrayList<>();
        for (Path page : pages) {
            fenced.matcher(Files.readString(page)).results().forEach(block -> blocks.add(block.group(1)));
        }

        assertThat(blocks)
                .isNotEmpty()
                .filteredOn(block -> examples.stream().noneMatch(example -> example.contains(unindented(block))))
                .as("%s blocks that are in no example", language)
                .isEmpty();
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }
}
