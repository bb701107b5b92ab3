package dev.shortener.files;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the CSV export spells text so that a spreadsheet runs none of it, and how that is undone. */
final class SheetText {
    /** What starts a formula, in full width too; white space, which may be skipped before one; and the guard itself. */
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

    /** With {@code |} between the tags, and a backslash before one that is part of a tag. */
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
