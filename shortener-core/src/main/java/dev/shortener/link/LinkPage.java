package dev.shortener.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Links, newest first. A page of long links ends early, and a filtered one may even be empty, while more follow.
 *
 * @param next the cursor to go on with; null at the end
 */
public record LinkPage(List<Link> links, @Nullable String next) {
    public LinkPage {
        links = List.copyOf(links);
    }
}
