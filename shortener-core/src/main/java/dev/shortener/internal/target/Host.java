package dev.shortener.internal.target;

import dev.shortener.ShortenerException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The machine that a URL names. All spellings of one host are equal.
 *
 * @param name a lower-case ASCII domain with no final dot, a dotted IPv4 address, or a full IPv6 address in brackets
 * @param opaque whether the name is instead any text, which only the app that owns the URL's scheme can read
 */
record Host(String name, boolean opaque) {
    static final int MAX_LENGTH = 253;

    /**
     * Long enough for the longest domain name in decomposed form. The limit keeps the quadratic steps of {@link Idna}
     * short.
     */
    private static final int MAX_SPELLING = 2 * MAX_LENGTH;

    /** Includes the unspecified addresses, since connecting to one reaches this machine too. */
    private static final Set<String> LOOPBACK =
            Set.of("localhost", "0.0.0.0", "[0:0:0:0:0:0:0:1]", "[0:0:0:0:0:0:0:0]");

    /** What the URL Standard keeps out of the host of any scheme, beside the delimiters and control characters. */
    private static final String NEVER_IN_A_HOST = " :<>[]^|";

    private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\w.-]+");

    Host(String name) {
        this(name, false);
    }

    /** Reads the host of a scheme such as an app's, where browsers take nearly any text and pass it on as it is. */
    static Host parseOpaque(String text) {
        try {
            return parse(text);
        } catch (ShortenerException noMachine) {
            if (text.isEmpty() || text.startsWith("[")) {
                throw noMachine;
            }
            int forbidden = Url.indexOfAny(text, NEVER_IN_A_HOST, 0);
            if (forbidden < text.length()) {
                throw refusedCharacter(text.charAt(forbidden));
            }
            return new Host(text, true);
        }
    }

    /** Throws {@link ShortenerException} unless every browser is sure to read the text as this host. */
    static Host parse(String text) {
        if (text.isEmpty()) {
            throw Url.invalid("The URL has no host.");
        }
        if (text.startsWith("[")) {
            return new Host(IpLiteral.ipv6(text));
        }
        String decoded = PercentEncoding.decode(text);
        String ascii = decoded.length() > MAX_SPELLING ? decoded : Idna.toAscii(decoded);
        String name = ascii.endsWith(".") ? ascii.substring(0, ascii.length() - 1) : ascii;
        if (name.length() > MAX_LENGTH) {
            throw Url.invalid("The URL's host is longer than " + MAX_LENGTH + " characters.");
        }
        for (int i = 0; i < name.length(); i++) {
            if (!PercentEncoding.isUnreserved(name.charAt(i))) {
                throw refusedCharacter(name.charAt(i));
            }
        }
        if (name.isEmpty() || name.startsWith(".") || name.endsWith(".") || name.contains("..")) {
            throw Url.invalid("The URL's host has an empty part: look for a stray dot.");
        }
        return new Host(IpLiteral.isIpv4(name) ? IpLiteral.ipv4(name) : name);
    }

    static ShortenerException refusedCharacter(int point) {
        if (point == ' ') {
            return Url.invalid("The URL's host contains a space.");
        }
        String shown =
                PercentEncoding.isVisibleAscii(point) ? "'" + (char) point + "'" : String.format("U+%04X", point);
        String advice = Character.isDefined(point) ? "" : " If it is a new character, give the host's xn-- form.";
        return Url.invalid("The URL's host cannot contain " + shown + "." + advice);
    }

    /** The machines that an app might read out of an opaque host, such as {@code example.com} in {@code a;example.com}. */
    List<Host> parts() {
        String plain = Normalizer.normalize(PercentEncoding.decode(name), Normalizer.Form.NFKC);
        return BETWEEN_NAMES
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .flatMap(part -> Stream.of(part.split("\\.{2,}")))
                .filter(part -> part.length() <= MAX_LENGTH + 1)
                .map(part -> new Host(part.endsWith(".") ? part.substring(0, part.length() - 1) : part))
                .toList();
    }

    boolean isLoopback() {
        return LOOPBACK.contains(name)
                || name.endsWith(".localhost")
                || (name.startsWith("127.") && IpLiteral.isIpv4(name));
    }

    /** Whether both name one machine, as all loopback names and addresses do. */
    boolean isSameAs(Host other) {
        return equals(other) || (isLoopback() && other.isLoopback());
    }

    /** Whether this host, or a domain that it lies under, is among these names. */
    boolean isUnder(Set<String> names) {
        int from = 0;
        do {
            if (names.contains(name.substring(from))) {
                return true;
            }
            from = name.indexOf('.', from) + 1;
        } while (from > 0);
        return false;
    }
}
