package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.util.ArrayList;
import java.util.List;

/** Fills a page from the core's filtered pages, which may be short or empty while more follow. */
final class SearchPager {
    /**
     * The most calls to the core for one page, each of which scans some thousands of links. After that the page is
     * returned short, with a cursor to continue.
     */
    private static final int MAX_ROUNDS = 20;

    private SearchPager() {}

    static LinkPage fill(Links links, LinkQuery query) {
        List<Link> found = new ArrayList<>();
        String next = query.cursor();
        int rounds = 0;
        do {
            LinkPage page = links.list(query.withCursor(next).withLimit(query.limit() - found.size()));
            found.addAll(page.links());
            next = page.next();
        } while (next != null && found.size() < query.limit() && ++rounds < MAX_ROUNDS);
        return new LinkPage(found, next);
    }
}
