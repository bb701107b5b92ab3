package dev.shortener.visitor.internal;

import dev.shortener.visit.Visitor;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Cuts a {@code Referer} header down to its host, since the rest can identify a person. */
public final class Referrer {
    private Referrer() {}

    /** The host in lower case, {@code Direct} without a header, and {@code Unknown} for one that names no host. */
    public static String host(@Nullable String header) {
        if (header == null || header.isBlank()) {
            return Visitor.DIRECT;
        }
        int slash = header.indexOf('/');
        if (slash < 2 || !header.startsWith("://", slash - 1)) {
            return Visitor.UNKNOWN;
        }
        int start = slash + 2;
        int end = start;
        for (; end < header.length() && "/\\?#".indexOf(header.charAt(end)) < 0; end++) {
            if (header.charAt(end) == '@') {
                start = end + 1;
            }
        }
        String host = withoutPort(header.substring(start, end)).toLowerCase(Locale.ROOT);
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        return isHost(name) ? name : Visitor.UNKNOWN;
    }

    /** What {@link #host} gave earlier, if that is what a client has sent back, and otherwise {@code Unknown}. */
    public static String sentBack(@Nullable String name) {
        return name != null && (name.equals(Visitor.DIRECT) || isHost(name)) ? name : Visitor.UNKNOWN;
    }

    private static String withoutPort(String authority) {
        int colon = authority.lastIndexOf(':');
        return colon > authority.lastIndexOf(']') ? authority.substring(0, colon) : authority;
    }

    /** Browsers send international names as Punycode, so anything but ASCII is made up. */
    private static boolean isHost(String name) {
        if (name.startsWith("[")) {
            return IpLiterals.parse(name) != null && name.indexOf('%') < 0;
        }
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
            if (!plain && (i == 0 || (c != '-' && c != '.'))) {
                return false;
            }
        }
        return !name.isEmpty();
    }
}
