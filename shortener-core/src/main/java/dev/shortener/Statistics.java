package dev.shortener;

import dev.shortener.access.Anonymous;
import dev.shortener.internal.TagNames;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.manage.LinkSearch;
import dev.shortener.internal.stats.StatsReader;
import dev.shortener.link.Link;
import dev.shortener.link.LinkPage;
import dev.shortener.link.LinkQuery;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.stats.TagPage;
import dev.shortener.stats.Views;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that one caller may read: a link's for its owner, and everything for a key that reads. See {@link Links}
 * for refusals, and {@link Shortener} for threads and failures.
 */
public final class Statistics {
    private final StatsReader stats;
    private final LinkSearch search;
    private final DomainRegistry domains;
    private final Rights rights;

    Statistics(StatsReader stats, LinkSearch search, DomainRegistry domains, Rights rights) {
        this.stats = stats;
        this.search = search;
        this.domains = domains;
        this.rights = rights;
    }

    /** Open to everyone unless the shortener was built with {@link Anonymous#NONE}. */
    public Summary summary() {
        rights.requirePublicRead();
        return stats.summary();
    }

    public Breakdowns breakdowns(Subject subject) {
        if (subject instanceof Subject.OfLink named) {
            StoredLink link = readable(named);
            return stats.breakdowns(
                    Scope.link(link.code()), StoredFields.of(link).varies());
        }
        return stats.breakdowns(scopeOf(subject), false);
    }

    /** The last 48 hours, 30 days, 12 weeks or 12 months. */
    public Views views(Subject subject, Interval by) {
        return views(subject, by, null, null);
    }

    /**
     * Every hour, day, week or month that the range touches, at most 5,000. Dates are in the shortener's time zone.
     *
     * @param from null for the usual span before {@code to}
     * @param to included; null for today
     */
    public Views views(Subject subject, Interval by, @Nullable LocalDate from, @Nullable LocalDate to) {
        return stats.views(scopeOf(subject), by, from, to);
    }

    /** The visitors that are in the totals but in no view, because an import gave their number and no dates. */
    public long undatedVisitors(Subject subject) {
        return stats.undatedVisitors(scopeOf(subject));
    }

    /**
     * Up to 1,000 links that have visitors and have not expired, most visitors first. The list ends early once its
     * targets, titles and tags have 2 million characters.
     */
    public List<Link> mostViewed(int limit) {
        rights.requireReadAll();
        return stats.mostViewed(limit);
    }

    /**
     * The tags of links that were made with a key.
     *
     * @param limit at most 1,000
     * @param cursor where the previous page ended; null for the first
     */
    public TagPage tags(int limit, @Nullable String cursor) {
        rights.requireReadAll();
        return stats.tags(limit, cursor);
    }

    /**
     * Removes a tag and its numbers for good; the service's numbers stay. Needs an admin. Removing a tag that does not
     * exist does nothing. No index leads from a tag to its links, so this reads every link.
     *
     * @throws ShortenerException with {@link Problem#INVALID_REQUEST} if a link has the tag, or the store cannot remove
     *     tags
     */
    public void removeTag(String tag) {
        rights.requireAdmin();
        String name = TagNames.check(tag);
        LinkQuery tagged = LinkQuery.all().withTag(name).withLimit(1);
        String cursor = null;
        do {
            LinkPage page = search.list(tagged.withCursor(cursor), rights);
            if (!page.links().isEmpty()) {
                throw new ShortenerException(
                        Problem.INVALID_REQUEST,
                        "The link " + page.links().get(0).code() + " still has this tag. Take it off its links first.");
            }
            cursor = page.next();
        } while (cursor != null);
        stats.removeTag(name);
    }

    private StoredLink readable(Subject.OfLink link) {
        return rights.readable(domains.resolve(link.code())).link();
    }

    private Scope scopeOf(Subject subject) {
        if (subject instanceof Subject.OfLink link) {
            return Scope.link(readable(link).code());
        }
        rights.requireReadAll();
        return subject instanceof Subject.OfTag tag ? Scope.tag(TagNames.check(tag.tag())) : Scope.SERVICE;
    }
}
