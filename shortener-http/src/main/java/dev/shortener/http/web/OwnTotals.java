package dev.shortener.http.web;

import dev.shortener.Links;
import dev.shortener.link.Link;
import dev.shortener.link.LinkFilter;
import dev.shortener.link.LinkQuery;
import dev.shortener.link.LinkSum;
import java.util.EnumSet;
import java.util.Set;

/** The totals on a create key's overview, where only a link that redirects is active. */
final class OwnTotals {
    /** No index knows which links have a blocked host, so finding them reads every link. */
    private static final long MAX_LINKS_READ = 10_000;

    private OwnTotals() {}

    /** Subtracts the stopped links, which an index finds, as counting the active ones would read every link. */
    static LinkSum of(Links links) {
        LinkSum all = links.sum(LinkQuery.all());
        if (!all.complete()) {
            return all;
        }
        Set<Link.State> stopped = EnumSet.of(Link.State.NOT_STARTED, Link.State.USED_UP, Link.State.DISABLED);
        if (all.links() <= MAX_LINKS_READ) {
            stopped.add(Link.State.BLOCKED);
        }
        long active = all.activeLinks();
        boolean complete = true;
        for (Link.State state : stopped) {
            LinkSum inState = links.sum(LinkQuery.all().withFilter(LinkFilter.NONE.withState(state)));
            active -= inState.activeLinks();
            if (!inState.complete()) {
                complete = false;
                break;
            }
        }
        return new LinkSum(all.links(), Math.max(0, active), all.visitors(), complete);
    }
}
