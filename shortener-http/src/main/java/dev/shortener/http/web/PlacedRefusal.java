package dev.shortener.http.web;

import dev.shortener.ShortenerException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A refusal from the core, whose message may start with the place of the fault, as in {@code rules[2].url: …}. The forms
 * name their inputs after those places.
 *
 * @param place empty where the message names none
 */
record PlacedRefusal(String place, String reason) {
    private static final Pattern PLACED = Pattern.compile("([a-z][\\w.\\[\\]]*): (.*)", Pattern.DOTALL);

    static PlacedRefusal of(ShortenerException refusal) {
        Matcher parts = PLACED.matcher(refusal.getMessage());
        return parts.matches()
                ? new PlacedRefusal(parts.group(1), parts.group(2))
                : new PlacedRefusal("", refusal.getMessage());
    }

    /** Records the reason as the error of its place, if that is among the form's inputs. Tells whether it is. */
    boolean showAt(List<String> inputs, Form form) {
        boolean hasInput = inputs.contains(place);
        if (hasInput) {
            form.reject(place, reason);
        }
        return hasInput;
    }
}
