package dev.shortener.internal.target;

import java.util.Set;
import java.util.regex.Pattern;

/** Makes an absolute URL of what people paste: it may have white space around it, and may lack the scheme. */
final class PastedUrl {
    private static final Pattern PORT = Pattern.compile(":[0-9]++(?:[/?#]|$)");
    private static final String NOT_A_URL = "That is not a URL. Give one such as https://example.com/page.";

    private PastedUrl() {}

    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /**
     * Puts {@code https://} before a bare {@code example.com/page}, but not before a word, a number or a mail address.
     *
     * @param schemes tell {@code tel:112} from a host and its port
     */
    static String withScheme(String text, Set<String> schemes) {
        String scheme = Url.schemeOf(text);
        if (schemes.contains(scheme) || (!scheme.isEmpty() && !isHostAndPort(text, scheme))) {
            return text;
        }
        String authority = text.substring(0, Url.indexOfAny(text, "/?#", 0));
        if (authority.isEmpty() || authority.contains("@") || authority.contains(" ")) {
            throw Url.invalid(NOT_A_URL);
        }
        String url = "https://" + text;
        Url.Authority parsed = Url.parse(url).authority();
        if (parsed == null || !isUnmistakable(parsed.host().name(), authority)) {
            throw Url.invalid(NOT_A_URL);
        }
        return url;
    }

    private static boolean isHostAndPort(String text, String scheme) {
        return (scheme.contains(".") || scheme.equals("localhost"))
                && PORT.matcher(text).region(scheme.length(), text.length()).lookingAt();
    }

    /** A browser would also take {@code hello} for a host, and {@code 3.14} for the address 3.0.0.14. */
    private static boolean isUnmistakable(String host, String spelling) {
        if (spelling.startsWith("[") || host.equals("localhost")) {
            return true;
        }
        return IpLiteral.isIpv4(host) ? spelling.startsWith(host) : host.contains(".");
    }

    /** With the no-break and zero-width spaces and the byte order mark, which documents leave around a URL. */
    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0xFEFF;
    }
}
