package dev.shortener.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list of links. A page of long links ends early, and a filtered one may even be empty, while more follow.
 *
 * @param next the cursor to go on with; null at the end
 * @param previous the cursor to the links before these; null at the beginning, and on a store that cannot page back
 */
public record LinkPage(
        List<Link> links, @Nullable String next, @Nullable String previous) {

    public LinkPage {
        links = List.copyOf(links);
    }

    public LinkPage(List<Link> links, @Nullable String next) {
        this(links, next, null);
    }
}
