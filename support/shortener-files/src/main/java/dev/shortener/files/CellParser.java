package dev.shortener.files;

import dev.shortener.ShortenerException;
import dev.shortener.files.ColumnLayout.Cell;
import dev.shortener.link.RedirectKind;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses counts, redirect statuses and yes-or-no answers, as exports and spreadsheets spell them. */
final class CellParser {
    private static final Set<String> YES = Set.of("true", "t", "yes", "y", "on", "1");
    private static final Set<String> NO = Set.of("false", "f", "no", "n", "off", "0");
    private static final int MAX_LENGTH = 40;
    private static final int MAX_LONG_DIGITS = 18;

    /** A number with thousands separators. A count is whole, so a mark before three digits is one in any locale. */
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([,. '’])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[.,]0+)?");

    /** A number such as 1.000, which could be one or a thousand. 1,000 is accepted, since Bitly writes a thousand so. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}\\.000");

    private static final Pattern PLAIN = Pattern.compile("\\d+(?:[.,]\\d+)?(?:[eE]\\+?\\d{1,2})?");

    private static final Pattern ZERO_DECIMALS = Pattern.compile("(?<=\\d)[.,]00?$");

    private static final Pattern URL =
            Pattern.compile("(?i)\\s*(?:https?://\\S.*|(?:[\\w-]++\\.)++[a-z]{2,}+(?:/\\S*)?\\s*)", Pattern.DOTALL);

    private CellParser() {}

    /** Tells data from headings. Whether a target is valid is for the core to say. */
    static boolean looksLikeUrl(String text) {
        return URL.matcher(text).matches();
    }

    static RedirectKind redirect(Cell cell) {
        return RedirectKind.ofStatus(choice(cell))
                .orElseThrow(() -> cell.refused("but must be " + RedirectKind.STATUSES + "."));
    }

    /** The cell's text, stripped, with full-width digits and special spaces replaced by ordinary ones. */
    static String plain(Cell cell) {
        String text = cell.text();
        return (isPrintableAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC)).strip();
    }

    /** Whether the text is printable ASCII, as most cells are. Such text needs no normalising or cleaning. */
    static boolean isPrintableAscii(String text) {
        return isAllBetween(text, ' ', '~');
    }

    static long count(Cell cell) {
        String text = plain(cell);
        if (!text.isEmpty() && text.length() <= MAX_LONG_DIGITS && isAllBetween(text, '0', '9')) {
            return Long.parseLong(text);
        }
        if (AMBIGUOUS.matcher(text).matches()) {
            throw cell.refused("which could have a decimal point or thousands. Write it with digits alone.");
        }
        Matcher grouped = GROUPED.matcher(text);
        boolean isGrouped = text.length() <= MAX_LENGTH && grouped.matches();
        try {
            return decimal(isGrouped ? grouped.group(1).replace(grouped.group(2), "") : text)
                    .orElseThrow(() -> notACount(cell))
                    .longValueExact();
        } catch (ArithmeticException e) {
            throw notACount(cell);
        }
    }

    /** Parses a number that has no sign and no thousands separators; empty for any other text. */
    static Optional<BigDecimal> decimal(String text) {
        return text.length() <= MAX_LENGTH && PLAIN.matcher(text).matches()
                ? Optional.of(new BigDecimal(text.replace(',', '.')))
                : Optional.empty();
    }

    static boolean isYes(Cell cell) {
        return YES.contains(choice(cell));
    }

    static boolean isNo(Cell cell) {
        return NO.contains(choice(cell));
    }

    static boolean yesOrNo(Cell cell) {
        if (!isYes(cell) && !isNo(cell)) {
            throw cell.refused("but must be true or false.");
        }
        return isYes(cell);
    }

    /** The cell as one of a few words or numbers. A sheet may write a whole number with decimals, as in 301.0. */
    private static String choice(Cell cell) {
        String text = plain(cell).toLowerCase(Locale.ROOT);
        return text.endsWith("0") ? ZERO_DECIMALS.matcher(text).replaceFirst("") : text;
    }

    private static boolean isAllBetween(String text, char lowest, char highest) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < lowest || text.charAt(i) > highest) {
                return false;
            }
        }
        return true;
    }

    private static ShortenerException notACount(Cell cell) {
        return cell.refused("which is not a count. Write a whole number such as 1204, or leave it empty.");
    }
}
