package dev.shortener.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import dev.shortener.files.ColumnLayout.Cell;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the code in what an export gives: {@code abc}, {@code /abc/}, {@code sho.rt/abc} or a whole short URL. */
final class CodeParser {
    private static final Pattern WITH_SCHEME = Pattern.compile("(?i)https?://[^/?#]*+([^?#]*+)");
    private static final Pattern WITH_HOST = Pattern.compile("(?:[^/.]++\\.[^/]++|localhost(?::\\d++)?)(/[^?#]*+)");

    private CodeParser() {}

    /**
     * Parses a cell from a column of codes. There, text with no scheme, such as {@code v1.2/docs}, is a whole code and
     * not a host and path.
     */
    static Code ofCode(Cell cell) {
        Matcher url = WITH_SCHEME.matcher(cell.text());
        return code(cell, url.lookingAt() ? decode(cell, url.group(1)) : cell.text());
    }

    static Code ofShortUrl(Cell cell) {
        Matcher url = WITH_HOST.matcher(cell.text());
        return url.lookingAt() ? code(cell, decode(cell, url.group(1))) : ofCode(cell);
    }

    private static Code code(Cell cell, String path) {
        int start = path.startsWith("/") ? 1 : 0;
        int end = path.length() > start && path.endsWith("/") ? path.length() - 1 : path.length();
        if (start == end) {
            throw invalid(cell, "which has no code. The setting redirects.root sends visitors on from the root.");
        }
        return new Code(path.substring(start, end));
    }

    private static String decode(Cell cell, String path) {
        String decoded;
        try {
            decoded = URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw invalid(cell, "in which a % begins no escape. Write it as %25.");
        }
        if (decoded.contains("\ufffd")) {
            throw invalid(cell, "whose escapes are not UTF-8. Give the code in a column of its own.");
        }
        return decoded;
    }

    private static ShortenerException invalid(Cell cell, String why) {
        return new ShortenerException(Problem.INVALID_CODE, cell.refused(why).getMessage());
    }
}
