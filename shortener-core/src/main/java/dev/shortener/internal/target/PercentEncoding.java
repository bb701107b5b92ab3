package dev.shortener.internal.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntPredicate;

/** Percent-encoding as browsers do it. The JDK's is for forms: it changes {@code +} and refuses a lone {@code %}. */
public final class PercentEncoding {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private PercentEncoding() {}

    /** Whether a character can stand in a header's URL as it is. */
    static boolean isVisibleAscii(int c) {
        return c > ' ' && c <= '~';
    }

    static boolean isUnreserved(int c) {
        return c < 0x80 && (Character.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_' || c == '~');
    }

    static String encode(byte[] bytes, IntPredicate kept) {
        var text = new StringBuilder(bytes.length + 16);
        for (byte b : bytes) {
            if (kept.test(b & 0xFF)) {
                text.append((char) b);
            } else {
                HEX.toHexDigits(text.append('%'), b);
            }
        }
        return text.toString();
    }

    /** The bytes that the text stands for. A {@code %} that starts no escape stands for itself. */
    static byte[] bytes(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                bytes[length++] =
                        (byte) (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
                i += 2;
            } else {
                bytes[length++] = bytes[i];
            }
        }
        return Arrays.copyOf(bytes, length);
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    public static String decode(String text) {
        return text.indexOf('%') < 0 ? text : new String(bytes(text), UTF_8);
    }
}
