package dev.shortener;

import dev.shortener.access.Anonymous;
import dev.shortener.code.Code;
import dev.shortener.event.EventType;
import dev.shortener.internal.Limits;
import dev.shortener.internal.TagNames;
import dev.shortener.internal.access.CreatorNames;
import dev.shortener.internal.access.Rights;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.event.EventDraft;
import dev.shortener.internal.event.Events;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.internal.search.LinkSearch;
import dev.shortener.internal.stats.RankingReader;
import dev.shortener.internal.stats.ReportReader;
import dev.shortener.internal.stats.ReportTopic;
import dev.shortener.internal.stats.StatsReader;
import dev.shortener.internal.stats.TagReader;
import dev.shortener.link.Link;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Subject;
import dev.shortener.stats.Summary;
import dev.shortener.stats.TagPage;
import dev.shortener.stats.TopLinks;
import dev.shortener.stats.Views;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that one caller may read: a link's for its owner, and everything for a key that reads. For a key
 * that is held to some domains, the service and each tag are what they are on those. See {@link Links}
 * for refusals, and {@link Shortener} for threads and failures.
 */
public final class Statistics {
    /** The parts that read statistics. */
    record Readers(StatsReader totals, ReportReader reports, RankingReader ranking, TagReader tags) {}

    private final Readers readers;
    private final LinkSearch search;
    private final DomainRegistry domains;
    private final CreatorNames names;
    private final Events events;
    private final Rights rights;

    Statistics(
            Readers readers,
            LinkSearch search,
            DomainRegistry domains,
            CreatorNames names,
            Events events,
            Rights rights) {
        this.names = names;
        this.events = events;
        this.readers = readers;
        this.search = search;
        this.domains = domains;
        this.rights = rights;
    }

    /** Open to everyone unless the shortener was built with {@link Anonymous#NONE}, and then to a key that reads every domain. */
    public Summary summary() {
        rights.requirePublicRead();
        return readers.totals().summary();
    }

    public Breakdowns breakdowns(Subject subject) {
        ReportTopic topic = topicOf(subject, null);
        return topic.domains() == null
                ? readers.totals().breakdowns(topic)
                : readers.reports().breakdowns(topic, ReportQuery.all()).figures();
    }

    /**
     * Who came on some days, on one domain, or with some names. Visits without detail are {@code Unknown}. With dates,
     * a filter or a domain there is no count of unique visitors, and with a filter no bots are counted.
     *
     * @throws ShortenerException with {@link Problem#INVALID_REQUEST} for reversed dates, or for a filter on a store
     *     that keeps no detail
     */
    public Report<Breakdowns> breakdowns(Subject subject, ReportQuery query) {
        return readers.reports().breakdowns(topicOf(subject, query.domain()), query);
    }

    /** The {@link Breakdowns#bots} of up to 1,000 links, in order and read together. A code that no link has gets 0. */
    public List<Long> bots(List<Code> codes) {
        Limits.requireBatchSize(codes.size());
        List<Code> resolved = codes.stream().map(domains::resolve).toList();
        rights.requireReadEach(resolved);
        return readers.totals().bots(resolved);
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
        return views(subject, by, ReportQuery.all().between(from, to)).figures();
    }

    /** As {@link #views(Subject, Interval, LocalDate, LocalDate)}, narrowed by the query. Hours cannot be filtered. */
    public Report<Views> views(Subject subject, Interval by, ReportQuery query) {
        return readers.reports().views(topicOf(subject, query.domain()), by, query);
    }

    /** The visitors that are in the totals but in no view, because an import gave their number and no dates. */
    public long undatedVisitors(Subject subject) {
        return readers.totals().undatedVisitors(topicOf(subject, null));
    }

    /**
     * Up to 1,000 links that have visitors and have not expired, most visitors first. The list ends early once its
     * targets, titles and tags have 2 million characters.
     */
    public List<Link> mostViewed(int limit) {
        rights.requireReadAll();
        return rights.domains() == null
                ? readers.ranking().mostViewed(limit).stream().map(this::named).toList()
                : topLinks(Subject.service(), ReportQuery.all(), limit).figures().places().stream()
                        .map(TopLinks.Place::link)
                        .toList();
    }

    /**
     * As {@link #mostViewed}, by the visitors of the query's days. With dates, links that have expired and keep their
     * statistics take part too.
     *
     * @param subject the service, or a tag for the links that have it now
     * @param query with no filter
     */
    public Report<TopLinks> topLinks(Subject subject, ReportQuery query, int limit) {
        rights.requireReadAll();
        if (subject instanceof Subject.OfLink) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "The top links are those of the service or a tag.");
        }
        Report<TopLinks> top = readers.ranking().top(topicOf(subject, query.domain()), query, limit);
        List<TopLinks.Place> places = top.figures().places().stream()
                .map(place -> new TopLinks.Place(named(place.link()), place.visitors()))
                .toList();
        return new Report<>(
                new TopLinks(places, top.figures().complete()), top.from(), top.to(), top.zone(), top.detailSince());
    }

    /**
     * The tags of links that were made with a key.
     *
     * @param limit at most 1,000
     * @param cursor where the previous page ended; null for the first
     */
    public TagPage tags(int limit, @Nullable String cursor) {
        return tags(limit, cursor, null);
    }

    /**
     * As {@link #tags(int, String)}, with the visitors on one domain. Tags that have none there are left out. A page
     * looks for others for about 2 seconds, so it may be short, even empty, while more follow.
     *
     * @param domain its name; null for all
     */
    public TagPage tags(int limit, @Nullable String cursor, @Nullable String domain) {
        rights.requireReadAll();
        return readers.tags().list(limit, cursor, rights.narrowedTo(domains.storedName(domain)));
    }

    /**
     * Removes a tag and its numbers for good; the service's numbers stay. Needs an admin. Removing a tag that does not
     * exist does nothing.
     *
     * @throws ShortenerException with {@link Problem#INVALID_REQUEST} if a link has the tag, or the store cannot remove
     *     tags
     */
    public void removeTag(String tag) {
        rights.requireAdmin();
        String name = TagNames.check(tag);
        search.anyWithTag(name).ifPresent(code -> {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The link " + code + " still has this tag. Take it off its links first.");
        });
        readers.tags().remove(name);
        events.tell(EventDraft.of(EventType.TAG_DELETED, rights.caller()).with("tag", name));
    }

    private ReportTopic topicOf(Subject subject, @Nullable String domain) {
        if (subject instanceof Subject.OfLink named) {
            StoredLink link = rights.readable(domains.resolve(named.code())).link();
            return new ReportTopic(
                    Scope.link(link.code()), null, StoredFields.of(link).varies());
        }
        rights.requireReadAll();
        Scope scope = subject instanceof Subject.OfTag tag ? Scope.tag(TagNames.check(tag.tag())) : Scope.SERVICE;
        return new ReportTopic(scope, rights.narrowedTo(domains.storedName(domain)), false);
    }

    private Link named(Link link) {
        return names.addTo(link, rights.caller());
    }
}
