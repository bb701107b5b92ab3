package dev.shortener.it.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A reader can get from the README to every page of the manual, and meets no dead link within the checkout. */
class ManualLinksTest {
    private static final Path README = Checkout.ROOT.resolve("README.md");
    private static final Pattern CODE_BLOCK = Pattern.compile("(?s)```.*?```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    @Test
    void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<Path> pages = new ArrayList<>(Checkout.files(Checkout.DOCS, "*.md"));
        pages.add(README);
        List<String> dead = new ArrayList<>();
        for (Path page : pages) {
            for (URI link : relativeLinks(page)) {
                Path file = fileOf(link, page);
                String anchor = link.getFragment();
                if (!Files.exists(file) || (anchor != null && !anchors(file).contains(anchor))) {
                    dead.add(page.getFileName() + ": " + link);
                }
            }
        }

        assertThat(dead).as("dead links").isEmpty();
    }

    @Test
    void readmeListsEveryPage() throws IOException {
        assertThat(relativeLinks(README).stream().map(link -> fileOf(link, README)))
                .containsAll(Checkout.files(Checkout.DOCS, "*.md"));
    }

    private static List<URI> relativeLinks(Path page) throws IOException {
        return find(LINK, page).stream()
                .map(URI::create)
                .filter(link -> !link.isAbsolute())
                .toList();
    }

    private static Path fileOf(URI link, Path page) {
        return link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
    }

    /** GitHub makes a heading's anchor by lowering its case, dropping punctuation and putting hyphens for spaces. */
    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", ""))
                .map(words -> words.replace(' ', '-'))
                .toList();
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }
}
