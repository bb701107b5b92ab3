package dev.shortener.internal.stats;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.Link;
import dev.shortener.stats.TopLinks;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the links with the most visitors in a period, with no index of its own. A link's total bounds its visitors in
 * any period, so it walks down the ranking, and stops where the totals can no longer win a place. For one use.
 */
final class TopLinkSearch {

    /** Keeps a search that finds few visits under a second. */
    private static final int MAX_EXAMINED = 25_000;

    /** How many links that have visits in the backlog are looked at, wherever the ranking has them. */
    private static final int MAX_UNFOLDED = 1000;

    /** Among equals, the order of the ranking decides, so that every store gives the same places. */
    private static final Comparator<RankedLink> BEST_FIRST = Comparator.comparingLong(RankedLink::visitors)
            .thenComparingLong(RankedLink::total)
            .thenComparing(link -> link.code().key(), Text.BYTE_ORDER)
            .reversed();

    private final Store store;
    private final ReportTopic topic;
    private final @Nullable Period period;
    private final int limit;
    private final Backlog backlog;
    private final Instant now;
    private final NavigableSet<RankedLink> best = new TreeSet<>(BEST_FIRST);
    private final Set<Code> seen = new HashSet<>();
    private boolean complete = true;

    /** @param period null for each link's total, and then links that have expired are left out */
    TopLinkSearch(Store store, ReportTopic topic, @Nullable Period period, int limit, Backlog backlog, Instant now) {
        this.store = store;
        this.topic = topic;
        this.period = period;
        this.limit = limit;
        this.backlog = backlog;
        this.now = now;
    }

    /** Reads a page of each ranking in turn, so that the winners found in one let the others stop sooner. */
    TopLinks run(LinkViews views) {
        Period days = requireNonNullElse(period, Period.ALWAYS);
        readBacklog(new RankingQuery(0, false, days.from(), days.to(), null));
        Deque<RankingQuery> lists = new ArrayDeque<>();
        for (int partition = 0; partition < store.partitions(); partition++) {
            lists.add(new RankingQuery(partition, false, days.from(), days.to(), null));
            if (period != null) {
                lists.add(new RankingQuery(partition, true, days.from(), days.to(), null));
            }
        }
        // Every list gets its first page, however many partitions there are.
        for (int firstPages = lists.size(); !lists.isEmpty() && (firstPages > 0 || seen.size() < MAX_EXAMINED); ) {
            read(lists.remove()).ifPresent(lists::add);
            firstPages--;
        }
        List<TopLinks.Place> places = places(views);
        return new TopLinks(places, complete && lists.isEmpty());
    }

    private void readBacklog(RankingQuery days) {
        List<Code> codes = backlog.busiestLinks(MAX_UNFOLDED);
        if (!codes.isEmpty()) {
            List<Counts> stored =
                    store.stats().read(codes.stream().map(Scope::link).toList(), Set.of(Dimension.DAY), now);
            consider(
                    IntStream.range(0, codes.size())
                            .mapToObj(i -> RankedLink.of(codes.get(i), stored.get(i), days))
                            .toList(),
                    days);
            complete = codes.size() < MAX_UNFOLDED;
        }
    }

    /** Returns the next page, if that can still have a winner. */
    private Optional<RankingQuery> read(RankingQuery query) {
        Page<RankedLink, String> page;
        try {
            page = store.stats().ranking(query, now);
        } catch (UnsupportedOperationException e) {
            complete = false;
            return Optional.empty();
        }
        consider(page.items(), query);
        boolean canWin = query.expired()
                || page.items().isEmpty()
                || wouldPlace(atMost(page.items().get(page.items().size() - 1)));
        return Optional.ofNullable(page.next()).filter(next -> canWin).map(query::after);
    }

    private void consider(List<RankedLink> links, RankingQuery query) {
        List<RankedLink> contenders = links.stream()
                .filter(link -> seen.add(link.code()) && isOnDomain(link.code()))
                .map(link -> withBacklog(link, query))
                .filter(this::wouldPlace)
                .toList();
        eligible(contenders).forEach(link -> {
            best.add(link);
            if (best.size() > limit) {
                best.pollLast();
            }
        });
    }

    private static RankedLink atMost(RankedLink link) {
        return new RankedLink(link.code(), link.total(), link.total());
    }

    private RankedLink withBacklog(RankedLink link, RankingQuery query) {
        RankedLink more = RankedLink.of(
                link.code(), backlog.addTo(Scope.link(link.code()), Counts.NONE, Set.of(Dimension.DAY)), query);
        RankedLink sum = new RankedLink(link.code(), link.total() + more.total(), link.visitors() + more.visitors());
        return period == null ? atMost(sum) : sum;
    }

    private boolean isOnDomain(Code code) {
        return topic.isOn(requireNonNullElse(code.domain(), ""));
    }

    private boolean wouldPlace(RankedLink link) {
        return link.visitors() > 0 && (best.size() < limit || BEST_FIRST.compare(link, best.last()) < 0);
    }

    /** Keeps the contenders that the topic covers. Their tags, and whether they have just expired, take a look-up. */
    private List<RankedLink> eligible(List<RankedLink> contenders) {
        boolean anyTag = topic.scope().kind() != Scope.Kind.TAG;
        if (anyTag && period != null) {
            return contenders;
        }
        List<RankedLink> eligible = new ArrayList<>();
        Iterator<Lookup> lookups =
                OrderedLookups.of(contenders.stream().map(RankedLink::code).toList(), store, now);
        for (RankedLink contender : contenders) {
            Optional.ofNullable(lookups.next().link())
                    .map(CountedLink::link)
                    .filter(link -> period != null || !link.isExpiredAt(now))
                    .filter(link -> anyTag
                            || StoredFields.of(link)
                                    .campaigns(link)
                                    .contains(topic.scope().name()))
                    .ifPresent(link -> eligible.add(contender));
        }
        return eligible;
    }

    private List<TopLinks.Place> places(LinkViews views) {
        List<TopLinks.Place> places = new ArrayList<>();
        TextBudget reply = TextBudget.ofReply();
        for (RankedLink ranked : best) {
            if (!reply.hasRoom()) {
                complete = false;
                break;
            }
            CountedLink found =
                    store.urls().find(List.of(ranked.code()), now).get(0).link();
            if (found != null) {
                Link link = views.of(backlog.addTo(found));
                places.add(new TopLinks.Place(link, ranked.visitors()));
                reply.spend(link);
            }
        }
        return places;
    }
}
