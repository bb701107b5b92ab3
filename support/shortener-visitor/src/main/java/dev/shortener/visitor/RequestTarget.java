package dev.shortener.visitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.Experimental;
import dev.shortener.domain.Domain;
import dev.shortener.visit.Visit;
import dev.shortener.visit.Visitor;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The path and query of a request line, undecoded and with one character for each byte. {@link java.net.URI} is not
 * used because it refuses many URLs that browsers send.
 *
 * @param domain the one that the request's {@code Host} names
 * @param asSent the whole target
 * @param path starts with a slash, and no longer has the domain's base path
 */
@Experimental
public record RequestTarget(
        Domain domain, String asSent, String path, @Nullable String query) {
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://[^/?#]*/?");

    /** Null where the target is neither a path nor an absolute URL. */
    public static @Nullable RequestTarget parse(String target, Domain domain) {
        String text = target;
        if (!text.startsWith("/")) {
            Matcher origin = ORIGIN.matcher(text);
            if (!origin.lookingAt()) {
                return null;
            }
            text = "/" + text.substring(origin.end());
        }
        int fragment = text.indexOf('#');
        text = fragment < 0 ? text : text.substring(0, fragment);
        int mark = text.indexOf('?');
        return new RequestTarget(
                domain,
                target,
                strip(mark < 0 ? text : text.substring(0, mark), domain.basePath()),
                mark < 0 ? null : text.substring(mark + 1));
    }

    /** The visit that asks for this path as a code. */
    public Visit toVisit(Visitor visitor) {
        String raw = path.substring(1);
        Visit visit = needsNoDecoding(raw)
                ? Visit.of(raw, visitor)
                : Visit.of(decode(raw), visitor).withRawPath(raw);
        return (domain.isDefault() ? visit : visit.onDomain(domain.name())).withQuery(query);
    }

    public boolean isRoot() {
        return path.length() == 1;
    }

    public String firstSegment() {
        int slash = path.indexOf('/', 1);
        return path.substring(1, slash < 0 ? path.length() : slash);
    }

    /** The same target, with everything escaped that a strict parser would refuse or take for syntax. */
    public String toUri() {
        return query == null ? escapedPath() : escapedPath() + "?" + escape(query, "&=+/:,");
    }

    String escapedPath() {
        return escape(path, "/");
    }

    private static String decode(String raw) {
        var bytes = new ByteArrayOutputStream(raw.length());
        int i = 0;
        while (i < raw.length()) {
            boolean escape = isEscape(raw, i);
            bytes.write(escape ? HexFormat.fromHexDigits(raw, i + 1, i + 3) : raw.charAt(i));
            i += escape ? 3 : 1;
        }
        return bytes.toString(UTF_8);
    }

    private static String strip(String path, String basePath) {
        if (basePath.isEmpty() || !path.startsWith(basePath)) {
            return path;
        }
        String rest = path.substring(basePath.length());
        return rest.isEmpty() ? "/" : rest.startsWith("/") ? rest : path;
    }

    private static String escape(String text, String syntax) {
        var escaped = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isUnreserved(c) || syntax.indexOf(c) >= 0 || isEscape(text, i)) {
                escaped.append(c);
            } else {
                escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            }
        }
        return escaped.toString();
    }

    private static boolean needsNoDecoding(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '%' || c >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private static boolean isUnreserved(char c) {
        return (c < 0x80 && Character.isLetterOrDigit(c)) || c == '-' || c == '_' || c == '.' || c == '~';
    }

    private static boolean isEscape(String text, int at) {
        return text.charAt(at) == '%'
                && at + 2 < text.length()
                && HexFormat.isHexDigit(text.charAt(at + 1))
                && HexFormat.isHexDigit(text.charAt(at + 2));
    }
}
