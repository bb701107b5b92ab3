package dev.shortener.visitor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the headers of one request, ignoring the letter case of their names. It is used only during the call that it
 * is passed to. On a servlet it is {@code name -> Collections.list(request.getHeaders(name))}.
 */
@FunctionalInterface
public interface RequestHeaders {
    /** The value of each header line of this name, in the order sent and not split at commas. Empty if there is none. */
    List<String> all(String name);

    /** The first of {@link #all}, or null. Override it where a framework can find one value without making a list. */
    default @Nullable String first(String name) {
        List<String> values = all(name);
        return values.isEmpty() ? null : values.get(0);
    }
}
