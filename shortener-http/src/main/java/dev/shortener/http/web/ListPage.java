package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one call to the core found for a page of the list. If that leaves room, {@code search.js} asks for the rest of the
 * page, so nothing that is found waits for the end of a long search.
 *
 * @param room how many more links the page takes
 */
record ListPage(ListAddress address, LinkPage found, int room) {
    /** The parameter by which the script asks for no more links than its page has room for. */
    private static final String ROOM = "room";

    static ListPage find(Links links, ListAddress address, LinkQuery query, Form parameters) {
        int room = parameters.count(ROOM);
        int wanted = room == 0 ? query.limit() : Math.min(room, query.limit());
        LinkPage found = links.list(query.withLimit(wanted));
        return new ListPage(address, found, wanted - found.links().size());
    }

    List<Link> links() {
        return found.links();
    }

    /** Whether the search stopped before the page was full or the list ended. */
    boolean isUnfinished() {
        return room > 0 && onward() != null;
    }

    /** Null at the end of the list. */
    @Nullable
    ListAddress next() {
        return found.next() == null ? null : address.with(ListAddress.AFTER, found.next());
    }

    /** Null at the beginning, and on a store that cannot page back. */
    @Nullable
    ListAddress previous() {
        return found.previous() == null ? null : address.with(ListAddress.BEFORE, found.previous());
    }

    /** The page that lies further in the direction in which this one was reached. */
    @Nullable
    ListAddress onward() {
        return address.goesBack() ? previous() : next();
    }

    /** Where the script gets the rest of an unfinished page. */
    @Nullable
    String restUrl() {
        ListAddress onward = onward();
        return onward == null ? null : onward.url(ROOM, Integer.toString(room));
    }
}
