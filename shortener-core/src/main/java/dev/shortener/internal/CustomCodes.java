package dev.shortener.internal;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.code.Code;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What a chosen code may be: nothing that a browser, or the look-up that forgives pasted punctuation, would change. */
public final class CustomCodes {
    private static final int MAX_LENGTH = 64;
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_-]{1," + MAX_LENGTH + "}");

    /** By range, since each Java version knows other emoji. */
    private static final String EMOJI =
            "[\\x{1F000}-\\x{1FAFF}\\u2600-\\u27BF\\u2B00-\\u2BFF\\u2300-\\u23FF\\u25A0-\\u25FF"
                    + "\\u2194-\\u21AA\\u00A9\\u00AE\\u203C\\u2049\\u2122\\u24C2\\u2934\\u2935\\u3030\\u303D\\u3297\\u3299]";

    /** Letters, less the Hangul fillers, which show as nothing. */
    private static final String LETTER = "[\\p{L}&&[^\\u115F\\u1160\\u3164\\uFFA0]]";

    /** Accents and emoji styles, the tags that make a flag, and the joiners of emoji and of scripts such as Persian. */
    private static final String ATTACHED = "[\\p{M}\\x{E0020}-\\x{E007F}]*+(?:[\\u200C\\u200D](?=[^\\p{ASCII}]))?";

    private static final Pattern CHARACTERS =
            Pattern.compile("(?:[./_-]|(?:" + LETTER + "|\\p{Nd}|" + EMOJI + ")" + ATTACHED + ")++");

    /** A browser resolves {@code .} and {@code ..} in a path before it sends the request. */
    private static final Pattern DOT_SEGMENT = Pattern.compile("(?:^|/)\\.\\.?(?:/|$)");

    private CustomCodes() {}

    /** Whether the code has only ASCII letters, digits, {@code -} and {@code _}, as one made without a key must. */
    public static boolean isPlain(String code) {
        return PLAIN.matcher(code).matches();
    }

    /** Refuses text that cannot be a chosen code, and returns any other in NFC. */
    public static String check(String text) {
        if (isPlain(text)) {
            return text;
        }
        String code = text.length() > Code.MAX_LENGTH ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
        require(
                Text.length(code) <= MAX_LENGTH && CHARACTERS.matcher(code).matches(),
                "A custom code has 1 to " + MAX_LENGTH + " letters (a-z, A-Z), digits, - or _."
                        + " With a key it can also have other scripts, emoji, dots and slashes.");
        require(
                !code.startsWith("/") && !code.endsWith("/") && !code.contains("//"),
                "A slash in a code needs something else on both sides.");
        requireNoDotSegment(code);
        require(!code.endsWith("."), "A code cannot end with a dot, which reads as the end of a sentence.");
        return code;
    }

    public static void requireNoDotSegment(String code) {
        require(!DOT_SEGMENT.matcher(code).find(), "No browser can ask for a code with . or .. as a segment.");
    }

    private static void require(boolean holds, String detail) {
        if (!holds) {
            throw new ShortenerException(Problem.INVALID_CODE, detail);
        }
    }
}
