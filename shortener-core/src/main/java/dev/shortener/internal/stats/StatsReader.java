package dev.shortener.internal.stats;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.Cursors;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Secret;
import dev.shortener.internal.TextBudget;
import dev.shortener.internal.link.LinkViews;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.Link;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.Target;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Summary;
import dev.shortener.stats.TagCount;
import dev.shortener.stats.TagPage;
import dev.shortener.stats.Views;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a scope's rows as the figures that callers ask for, and removes a tag's. */
public final class StatsReader {
    private static final Set<Dimension> BREAKDOWNS = EnumSet.complementOf(EnumSet.of(Dimension.DAY, Dimension.HOUR));
    private static final Comparator<Map.Entry<Row, Long>> LARGEST_FIRST = Map.Entry.<Row, Long>comparingByValue()
            .reversed()
            .thenComparing(entry -> entry.getKey().name());

    private final StatsRepository stats;
    private final VisitCalendar calendar;
    private final LinkViews views;
    private final Cursors cursors;
    private final Clock clock;

    public StatsReader(StatsRepository stats, VisitCalendar calendar, LinkViews views, Secret secret, Clock clock) {
        this.cursors = new Cursors(secret, "tags");
        this.stats = stats;
        this.calendar = calendar;
        this.views = views;
        this.clock = clock;
    }

    public Summary summary() {
        LinkTotals links = stats.totals(clock.instant());
        Counts counts = read(Scope.SERVICE, Set.of(Dimension.CARRIED));
        return new Summary(counts.visitors(), links.created(), links.active(), CounterRows.uniqueVisitors(counts));
    }

    public LinkInfo info(Link link, boolean withTarget, List<Target> otherTargets) {
        Counts counts = read(Scope.link(link.code()), Set.of(Dimension.BROWSER, Dimension.CARRIED));
        List<String> browsers = names(counts, Dimension.BROWSER).keySet().stream()
                .filter(name -> !name.equals(Dimension.OTHER))
                .sorted()
                .toList();
        return new LinkInfo(
                link.code(),
                withTarget ? link.target() : null,
                link.created(),
                link.expire(),
                counts.visitors(),
                CounterRows.uniqueVisitors(counts),
                browsers,
                withTarget && new StoredFields(link.values()).varies(),
                withTarget ? otherTargets : List.of());
    }

    /** Gives variants if the scope has counted any, or is a link that {@code varies} by rules or a split now. */
    public Breakdowns breakdowns(Scope scope, boolean varies) {
        Counts counts = read(scope, BREAKDOWNS);
        return new Breakdowns(
                counts.visitors(),
                scope.kind() == Scope.Kind.TAG ? null : CounterRows.uniqueVisitors(counts),
                counts.rows().getOrDefault(CounterRows.BOTS, 0L),
                names(counts, Dimension.BROWSER),
                names(counts, Dimension.SYSTEM),
                names(counts, Dimension.DEVICE),
                names(counts, Dimension.REFERRER),
                names(counts, Dimension.COUNTRY),
                varies || !names(counts, Dimension.VARIANT).isEmpty() ? variants(counts) : Map.of());
    }

    /** The link's own target has no row, so that a link without variants pays nothing. It has what the others leave. */
    private static Map<String, Long> variants(Counts counts) {
        long own = counts.visitors()
                - names(counts, Dimension.VARIANT).values().stream()
                        .mapToLong(Long::longValue)
                        .sum();
        Map<Row, Long> rows = new HashMap<>(counts.rows());
        if (own > 0) {
            rows.put(new Row(Dimension.VARIANT, Variant.DEFAULT), own);
        }
        return names(new Counts(counts.visitors(), 0, rows), Dimension.VARIANT);
    }

    public Views views(Scope scope, Interval by, @Nullable LocalDate from, @Nullable LocalDate to) {
        Series series = new Series(calendar, by, from, to, clock.instant());
        return series.fill(read(scope, Set.of(series.dimension())).rows());
    }

    public long undatedVisitors(Scope scope) {
        Counts counts = read(scope, Set.of(Dimension.DAY));
        return counts.visitors()
                - counts.rows().values().stream().mapToLong(Long::longValue).sum();
    }

    public List<Link> mostViewed(int limit) {
        Limits.requirePageSize(limit);
        List<Link> links = new ArrayList<>();
        TextBudget reply = TextBudget.ofReply();
        stats.offerMostViewed(limit, clock.instant(), found -> {
            Link link = views.of(found);
            links.add(link);
            reply.spend(link);
            return reply.hasRoom();
        });
        links.sort(Comparator.comparingLong(Link::visitors).reversed());
        return List.copyOf(links);
    }

    public TagPage tags(int limit, @Nullable String cursor) {
        Limits.requirePageSize(limit);
        List<TagCount> tags = stats.tags(cursor == null || cursor.isEmpty() ? null : cursors.open(cursor), limit);
        if (tags.size() < limit) {
            return new TagPage(tags, null);
        }
        String last = tags.get(limit - 1).tag();
        return new TagPage(tags, stats.tags(last, 1).isEmpty() ? null : cursors.seal(last));
    }

    public void removeTag(String tag) {
        try {
            stats.removeTag(tag);
        } catch (UnsupportedOperationException e) {
            throw new ShortenerException(Problem.INVALID_REQUEST, "This store cannot remove tags.");
        }
    }

    private Counts read(Scope scope, Set<Dimension> dimensions) {
        return stats.read(List.of(scope), dimensions, clock.instant()).get(0);
    }

    private static Map<String, Long> names(Counts counts, Dimension dimension) {
        Map<String, Long> names = new LinkedHashMap<>();
        counts.rows().entrySet().stream()
                .filter(entry -> entry.getKey().dimension() == dimension)
                .sorted(LARGEST_FIRST)
                .forEachOrdered(entry -> names.put(entry.getKey().name(), entry.getValue()));
        return Collections.unmodifiableMap(names);
    }
}
