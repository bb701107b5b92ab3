package dev.shortener.http.api;

import dev.shortener.Links;
import dev.shortener.http.request.QueryParameters;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of links, newest first. It may be short, and a filtered one empty, though more follow.
 *
 * @param next The cursor to go on with, or null at the end.
 */
public record LinkListReply(List<LinkReply> links, @Nullable String next) {
    /** The page that a request's {@code q}, {@code tag}, {@code domain}, {@code limit} and {@code cursor} ask for. */
    public static LinkListReply find(Links links, QueryParameters query) {
        LinkPage page = links.list(queryOf(query));
        return new LinkListReply(page.links().stream().map(LinkReply::of).toList(), page.next());
    }

    static LinkQuery queryOf(QueryParameters query) {
        return new LinkQuery(
                        query.text("q"),
                        query.text("tag"),
                        query.number("limit", LinkQuery.all().limit()),
                        query.text("cursor"))
                .withDomain(query.text(DomainParameter.NAME));
    }
}
