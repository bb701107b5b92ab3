package dev.shortener.link;

import dev.shortener.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Which links to list.
 *
 * @param text words that are each found in the code, the target, the title or a tag, without regard to letter case,
 *     accents or percent-encoding; or a short URL, with or without its scheme. A link that it names exactly comes
 *     first. Null for all
 * @param tag one that the link has, exactly; null for all
 * @param limit from 1 to 1,000
 * @param cursor from a {@link LinkPage}, to go on or back; null for the first page
 */
public record LinkQuery(
        @Nullable String text,
        @Nullable String tag,
        int limit,
        @Nullable String cursor,
        LinkFilter filter) {
    public LinkQuery {
        Limits.requirePageSize(limit);
    }

    public LinkQuery(@Nullable String text, @Nullable String tag, int limit, @Nullable String cursor) {
        this(text, tag, limit, cursor, LinkFilter.NONE);
    }

    /** The 50 newest links. */
    public static LinkQuery all() {
        return new LinkQuery(null, null, 50, null);
    }

    public LinkQuery withText(@Nullable String newText) {
        return new LinkQuery(newText, tag, limit, cursor, filter);
    }

    public LinkQuery withTag(@Nullable String newTag) {
        return new LinkQuery(text, newTag, limit, cursor, filter);
    }

    public LinkQuery withLimit(int newLimit) {
        return new LinkQuery(text, tag, newLimit, cursor, filter);
    }

    public LinkQuery withCursor(@Nullable String newCursor) {
        return new LinkQuery(text, tag, limit, newCursor, filter);
    }

    public LinkQuery withFilter(LinkFilter newFilter) {
        return new LinkQuery(text, tag, limit, cursor, newFilter);
    }

    /** See {@link LinkFilter#withDomain}. */
    public LinkQuery withDomain(@Nullable String name) {
        return withFilter(filter.withDomain(name));
    }
}
