package dev.shortener.internal;

import static dev.shortener.link.LinkOptions.MAX_TAG_LENGTH;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;

/** What a tag is. */
public final class TagNames {

    private TagNames() {}

    /** The tag without the white space around it. */
    public static String check(String tag) {
        String stripped = tag.strip();
        if (stripped.isEmpty() || Text.length(stripped) > MAX_TAG_LENGTH || !Text.isPlain(stripped)) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "A tag has 1 to " + MAX_TAG_LENGTH + " characters and no control characters.");
        }
        return stripped;
    }
}
