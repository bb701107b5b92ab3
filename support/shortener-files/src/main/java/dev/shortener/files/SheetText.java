package dev.shortener.files;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Escapes text so that a spreadsheet neither runs nor converts it, and undoes the escaping on import. */
final class SheetText {
    /**
     * Matches the first characters that need a leading apostrophe: those that start a formula, in their full-width
     * forms too; white space, which a spreadsheet may skip before a formula; and the apostrophe itself.
     */
    private static final Pattern NEEDS_GUARD = Pattern.compile("[=+\\-@＝＋－＠\\s']");

    /**
     * Matches the whole of a text that a spreadsheet may turn into a value: a number, an amount, a time, a date, also
     * with a month's English name as in {@code mar1}, a truth value or an error such as {@code #N/A}.
     */
    private static final Pattern LOOKS_LIKE_VALUE = Pattern.compile(
            "(?=\\D*+\\d)(?:[\\d\\s.,:/%()+\\-\\p{Sc}]|(?<=[\\d.])e(?=[+\\-]?\\d)|(?<=\\d)t(?=\\d\\d:)|[ap]m\\b"
                    + "|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
                    + "|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)++"
                    + "|(?:true|false|#n/a|#(?:null|div/0|value|ref|num)!|#name\\?)\\s*+",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern TAG_SPECIAL = Pattern.compile("[|\\\\]");
    private static final Pattern TAG = Pattern.compile("(?:\\\\[|\\\\]|[^|])++");
    private static final Pattern TAG_ESCAPE = Pattern.compile("\\\\([|\\\\])");

    private SheetText() {}

    /** Keeps a spreadsheet from running the text. */
    static String guard(String text) {
        return NEEDS_GUARD.matcher(text).lookingAt() ? "'" + text : text;
    }

    /** As {@link #guard}, and also keeps it from reading {@code 007} as 7. Quotation marks do not stop Excel from that. */
    static String keepAsText(String text) {
        return isMisread(text) ? "'" + text : text;
    }

    /** Undoes both {@link #guard} and {@link #keepAsText}. */
    static List<String> unguard(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.startsWith("'") && isMisread(cell.substring(1)) ? cell.substring(1) : cell)
                .toList();
    }

    private static boolean isMisread(String text) {
        return NEEDS_GUARD.matcher(text).lookingAt()
                || LOOKS_LIKE_VALUE.matcher(text).matches();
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
