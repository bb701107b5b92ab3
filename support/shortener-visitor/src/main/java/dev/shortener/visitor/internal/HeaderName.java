package dev.shortener.visitor.internal;

import java.util.regex.Pattern;

/** Checks an option that names a header. */
public final class HeaderName {
    /** A token, as RFC 9110 defines it. */
    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private HeaderName() {}

    /** Returns the name, or refuses it with a message that shows the example. */
    public static String checked(String name, String example) {
        if (!TOKEN.matcher(name).matches()) {
            throw new IllegalArgumentException("A header's name is one word, such as " + example + ".");
        }
        return name;
    }
}
