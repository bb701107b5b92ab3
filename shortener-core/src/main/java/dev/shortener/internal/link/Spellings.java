package dev.shortener.internal.link;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The codes that a visitor may have meant, when a chat, a mail or the sentence around a short URL left characters
 * after it. An imported code can hold any character, so the full text is tried first and the shorter readings after
 * it.
 */
final class Spellings {
    private static final String SENTENCE_MARKS = ".,;:!?)]'\"/";

    /**
     * What ends a URL although more text follows: a parameter or an entity with no question mark before it, markup, or
     * the punctuation of Chinese and Japanese, which have no space after it.
     */
    private static final Pattern END =
            Pattern.compile("[&?][\\w.#-]++[=;]|[<>\"]|]\\(|[\\u2014\\u201C\\u201D\\u2026\\u3000-\\u3004\\u3008-\\u301F"
                    + "\\uFF01-\\uFF0F\\uFF1A-\\uFF20\\uFF3B-\\uFF40\\uFF5B-\\uFF65]");

    /** Where words follow an ASCII code with no space between, as they do in these scripts. */
    private static final Pattern WORDS =
            Pattern.compile("(?<=\\p{ASCII})[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]");

    private Spellings() {}

    /** The text itself, in NFC if that differs, and then its shorter readings: at most 10, however long the text is. */
    static List<Code> of(String spelt) {
        if (hasOneReading(spelt)) {
            return Code.parse(spelt).stream().toList();
        }
        String text = composed(spelt);
        String lessOne = trim(text, Spellings::isMark, 1);
        String ended = before(END, text);
        String unglued = before(WORDS, ended);
        return Stream.of(
                        spelt,
                        text,
                        lessOne,
                        trim(lessOne, Spellings::isMark, 1),
                        trim(text, c -> SENTENCE_MARKS.indexOf(c) >= 0, text.length()),
                        withoutMarks(text),
                        ended,
                        withoutMarks(ended),
                        unglued,
                        withoutMarks(unglued))
                .distinct()
                .flatMap(reading -> Code.parse(reading).stream())
                .toList();
    }

    /** The text itself, and in NFC if that differs. */
    static List<Code> whole(String text) {
        String composed = composed(text);
        return (composed.equals(text) ? Stream.of(text) : Stream.of(text, composed))
                .flatMap(reading -> Code.parse(reading).stream())
                .toList();
    }

    /** Whether the text is the code in any letter case, with at most a sentence's punctuation after it. */
    static boolean isInSentence(Code code, String text) {
        String wanted = Text.foldAscii(composed(code.value()));
        String given = Text.foldAscii(composed(text));
        return given.startsWith(wanted)
                && given.chars().skip(wanted.length()).allMatch(c -> SENTENCE_MARKS.indexOf(c) >= 0);
    }

    /** True of nearly every path: ASCII words, perhaps with slashes and dots between them. */
    private static boolean hasOneReading(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean between = (c == '/' || c == '.') && i < text.length() - 1;
            if (c >= 0x80 || (isMark(c) && !between)) {
                return false;
            }
        }
        return true;
    }

    /** Longer text is no code in any form, and sorting a long run of accents takes quadratic time. */
    private static String composed(String text) {
        return text.length() > 2 * Code.MAX_LENGTH ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String before(Pattern end, String text) {
        Matcher found = end.matcher(text);
        return found.find() ? text.substring(0, found.start()) : text;
    }

    private static String withoutMarks(String text) {
        return trim(text, Spellings::isMark, text.length());
    }

    private static String trim(String text, IntPredicate dropped, int atMost) {
        int end = text.length();
        for (int count = 0; count < atMost && end > 0 && dropped.test(text.codePointBefore(end)); count++) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    /** Punctuation, a symbol, an emoji, a space or something invisible: anything but a part of a word. */
    private static boolean isMark(int point) {
        return switch (Character.getType(point)) {
            case Character.NON_SPACING_MARK ->
                Character.UnicodeBlock.VARIATION_SELECTORS.equals(Character.UnicodeBlock.of(point));
            case Character.COMBINING_SPACING_MARK -> false;
            default -> !Character.isLetterOrDigit(point) && point != '-' && point != '_';
        };
    }
}
