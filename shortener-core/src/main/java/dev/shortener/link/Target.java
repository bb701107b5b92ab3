package dev.shortener.link;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Text;
import dev.shortener.internal.target.Location;

/** The URL that a link leads to, as its maker gave it. */
public record Target(String value) {
    public Target {
        if (value.isEmpty()) {
            throw new ShortenerException(Problem.INVALID_URL, "The URL is empty.");
        }
        if (!Text.isPlain(value)) {
            throw new ShortenerException(
                    Problem.INVALID_URL, "A URL cannot contain a line break, a tab or other control characters.");
        }
    }

    /** The same URL with its spaces and non-ASCII characters encoded, as a {@code Location} header needs it. */
    public String toAscii() {
        return Location.of(this);
    }

    @Override
    public String toString() {
        return value;
    }
}
