package dev.shortener.http.api;

import dev.shortener.Links;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.link.LinkOrder;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of links. It may be short, and a filtered one empty, though more follow.
 *
 * @param next The cursor to go on with, or null at the end.
 * @param previous The cursor to the links before these, or null at the beginning.
 */
public record LinkListReply(
        List<LinkReply> links,
        @Nullable String next,
        @Nullable String previous) {
    /** The page that a request's {@link LinkParameter filters}, {@code sort}, {@code limit} and {@code cursor} ask for. */
    public static LinkListReply find(Links links, QueryParameters query) {
        LinkPage page = links.list(queryOf(query));
        return new LinkListReply(page.links().stream().map(LinkReply::of).toList(), page.next(), page.previous());
    }

    static LinkQuery queryOf(QueryParameters parameters) {
        LinkQuery query = LinkParameter.readAll(parameters);
        return query.withFilter(query.filter().sortedBy(parameters.choice("sort", LinkOrder.class, LinkOrder.CREATED)))
                .withLimit(parameters.number("limit", query.limit()))
                .withCursor(parameters.text("cursor"));
    }
}
