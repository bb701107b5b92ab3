package dev.shortener.internal.stats;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Limits;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.link.Link;
import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.TopLinks;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads the links with the most visitors. */
public final class RankingReader {

    private final Store store;
    private final Journals journals;
    private final ReportReader reports;
    private final LinkViews views;
    private final Clock clock;

    public RankingReader(Store store, Journals journals, ReportReader reports, LinkViews views, Clock clock) {
        this.store = store;
        this.journals = journals;
        this.reports = reports;
        this.views = views;
        this.clock = clock;
    }

    public List<Link> mostViewed(int limit) {
        Limits.requirePageSize(limit);
        return journals.read(backlog -> mostViewed(limit, backlog));
    }

    public Report<TopLinks> top(ReportTopic topic, ReportQuery query, int limit) {
        Limits.requirePageSize(limit);
        if (!query.filters().isEmpty()) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST, "The top links can be narrowed by dates, a tag and a domain only.");
        }
        Period period = query.hasDates() ? Period.of(query, reports.today()) : null;
        boolean isWhole =
                period == null && topic.domains() == null && topic.scope().equals(Scope.SERVICE);
        return journals.read(backlog -> {
            TopLinks top = isWhole && backlog.isEmpty()
                    ? new TopLinks(
                            mostViewed(limit, backlog).stream()
                                    .map(link -> new TopLinks.Place(link, link.visitors()))
                                    .toList(),
                            true)
                    : new TopLinkSearch(store, topic, period, limit, backlog, clock.instant()).run(views);
            return reports.report(top, topic, query, backlog);
        });
    }

    private List<Link> mostViewed(int limit, Backlog backlog) {
        if (!backlog.isEmpty()) {
            ReportTopic all = new ReportTopic(Scope.SERVICE, null, false);
            return new TopLinkSearch(store, all, null, limit, backlog, clock.instant())
                    .run(views).places().stream().map(TopLinks.Place::link).toList();
        }
        List<Link> links = new ArrayList<>();
        TextBudget reply = TextBudget.ofReply();
        store.stats().offerMostViewed(limit, clock.instant(), found -> {
            Link link = views.of(found);
            links.add(link);
            reply.spend(link);
            return reply.hasRoom();
        });
        links.sort(Comparator.comparingLong(Link::visitors).reversed());
        return List.copyOf(links);
    }
}
