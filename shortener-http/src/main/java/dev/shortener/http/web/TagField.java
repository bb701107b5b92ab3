package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Tags in one text field, as a line of CSV, so that a tag with a comma in it survives an edit. */
final class TagField {
    private static final CSVFormat LINE =
            CSVFormat.DEFAULT.builder().setIgnoreSurroundingSpaces(true).get();

    private TagField() {}

    static String write(List<String> tags) {
        return tags.stream().map(LINE::format).collect(Collectors.joining(", "));
    }

    static List<String> read(String text) {
        return read(text, "tag");
    }

    /** Reads a list of other things, which a refusal calls by this noun. */
    static List<String> read(String text, String noun) {
        try (CSVParser parser = CSVParser.parse(text, LINE)) {
            return parser.stream()
                    .flatMap(CSVRecord::stream)
                    .filter(tag -> !tag.isBlank())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "A " + noun + " that starts with a quotation mark must end with one.");
        }
    }
}
