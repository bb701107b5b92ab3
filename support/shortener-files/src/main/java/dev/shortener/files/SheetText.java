package dev.shortener.files;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Escapes the CSV export's text against formula injection in spreadsheets, and undoes the escaping on import. */
final class SheetText {
    /**
     * Matches the first characters that need a leading apostrophe: those that start a formula, in their full-width
     * forms too; white space, which a spreadsheet may skip before a formula; and the apostrophe itself.
     */
    private static final Pattern NEEDS_GUARD = Pattern.compile("[=+\\-@＝＋－＠\\s']");

    private static final Pattern TAG_SPECIAL = Pattern.compile("[|\\\\]");
    private static final Pattern TAG = Pattern.compile("(?:\\\\[|\\\\]|[^|])++");
    private static final Pattern TAG_ESCAPE = Pattern.compile("\\\\([|\\\\])");

    private SheetText() {}

    static String guard(String text) {
        return NEEDS_GUARD.matcher(text).lookingAt() ? "'" + text : text;
    }

    static List<String> unguard(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.startsWith("'")
                                && NEEDS_GUARD
                                        .matcher(cell)
                                        .region(1, cell.length())
                                        .lookingAt()
                        ? cell.substring(1)
                        : cell)
                .toList();
    }

    /** Joins the tags with {@code |}. A {@code |} or a backslash within a tag is escaped with a backslash. */
    static String joinTags(List<String> tags) {
        return tags.stream()
                .map(tag -> TAG_SPECIAL.matcher(tag).replaceAll("\\\\$0"))
                .collect(Collectors.joining("|"));
    }

    static List<String> splitTags(String cell) {
        return TAG.matcher(cell)
                .results()
                .map(tag -> TAG_ESCAPE.matcher(tag.group()).replaceAll("$1"))
                .toList();
    }
}
