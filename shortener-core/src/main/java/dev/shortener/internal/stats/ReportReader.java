package dev.shortener.internal.stats;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.internal.CounterRows;
import dev.shortener.internal.DayRows;
import dev.shortener.internal.detail.Detail;
import dev.shortener.internal.detail.DetailReader;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.record.Records;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Combination;
import dev.shortener.stats.Interval;
import dev.shortener.stats.Report;
import dev.shortener.stats.ReportQuery;
import dev.shortener.stats.Views;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Answers for any days and filters. A day's visitors are its row of views, which is never dropped. Its detail says who
 * they were, and those whom it does not cover are unknown. So every report of the same visits has the same total.
 */
public final class ReportReader {

    private static final Set<Dimension> TOTALS = Set.of(Dimension.DAY, Dimension.COUNTER);
    private static final Set<Dimension> ALL_BUT_HOURS = EnumSet.complementOf(EnumSet.of(Dimension.HOUR));
    private static final int MAX_NAMES = 1000;

    private final Journals journals;
    private final ScopeCounts counts;
    private final DetailReader details;
    private final VisitCalendar calendar;
    private final Clock clock;

    public ReportReader(
            Journals journals, ScopeCounts counts, DetailReader details, VisitCalendar calendar, Clock clock) {
        this.journals = journals;
        this.counts = counts;
        this.details = details;
        this.calendar = calendar;
        this.clock = clock;
    }

    public Report<Breakdowns> breakdowns(ReportTopic topic, ReportQuery query) {
        Period period = Period.of(query, today());
        requireFilterable(query);
        return journals.read(topic.scope(), backlog -> {
            Set<String> domains = narrowing(topic, backlog);
            boolean whole =
                    !query.hasDates() && query.filters().isEmpty() && (domains == null || !domains.contains(""));
            Counts totals = counts.read(topic.scope(), domains, whole ? ALL_BUT_HOURS : TOTALS, backlog);
            boolean hasUniques = topic.domains() == null && topic.scope().kind() != Scope.Kind.TAG;
            Breakdowns figures = whole
                    ? BreakdownSums.of(totals, hasUniques, topic.varies())
                    : sumDetail(new ReportTopic(topic.scope(), domains, false), query, period, totals, backlog);
            return report(figures, stated(query, viewsIn(totals, period).keySet()));
        });
    }

    public Report<Views> views(ReportTopic topic, Interval by, ReportQuery query) {
        Series series = new Series(calendar, by, query.from(), query.to(), clock.instant());
        requireFilterable(query);
        if (by == Interval.HOUR && !query.filters().isEmpty()) {
            throw new ShortenerException(
                    Problem.INVALID_REQUEST,
                    "Views by the hour cannot be filtered, since the detail of a visit has no time of day. Ask by day.");
        }
        return journals.read(topic.scope(), backlog -> {
            Counts totals = counts.read(topic.scope(), topic.domains(), Set.of(series.dimension()), backlog);
            Map<Row, Long> rows = query.filters().isEmpty()
                    ? totals.rows()
                    : filterDays(topic, query, series.covered(), totals, backlog);
            return report(series.fill(rows), series.asked());
        });
    }

    /** Wraps the figures in a report. Without a first day in the query, it begins at the first visit on the topic's domains. */
    <T> Report<T> report(T figures, ReportTopic topic, ReportQuery query, Backlog backlog) {
        return report(
                figures,
                query.from() != null
                        ? Period.of(query, today())
                        : stated(
                                query,
                                viewsIn(
                                                counts.read(Scope.SERVICE, topic.domains(), TOTALS, backlog),
                                                Period.of(query, today()))
                                        .keySet()));
    }

    LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), calendar.zone());
    }

    private Breakdowns sumDetail(ReportTopic topic, ReportQuery query, Period period, Counts totals, Backlog backlog) {
        BreakdownSums sums = new BreakdownSums();
        DetailFilter filter = new DetailFilter(query.filters());
        LongAdder bots = new LongAdder();
        readVisits(topic, period, totals, backlog, (day, who, count) -> {
            if (who.bot()) {
                bots.add(count);
            } else if (filter.matches(who)) {
                sums.add(who, count);
            }
        });
        long undated = query.hasDates() ? 0 : DayRows.undated(totals);
        if (undated > 0 && filter.matches(Combination.UNKNOWN)) {
            sums.add(Combination.UNKNOWN, undated);
        }
        sums.keepLargest(MAX_NAMES);
        long allBots = query.hasDates() ? bots.sum() : totals.rows().getOrDefault(CounterRows.BOTS, 0L);
        return sums.toBreakdowns(null, query.filters().isEmpty() ? allBots : 0);
    }

    private Map<Row, Long> filterDays(
            ReportTopic topic, ReportQuery query, Period period, Counts totals, Backlog backlog) {
        DetailFilter filter = new DetailFilter(query.filters());
        Map<LocalDate, Long> days = new HashMap<>();
        readVisits(topic, period, totals, backlog, (day, who, count) -> {
            if (!who.bot() && filter.matches(who)) {
                days.merge(day, count, Long::sum);
            }
        });
        return days.entrySet().stream()
                .collect(Collectors.toMap(
                        day -> new Row(Dimension.DAY, day.getKey().toString()), Map.Entry::getValue));
    }

    /** Passes on every visit of these days. The totals were read first, so a visit in between is not unknown. */
    private void readVisits(ReportTopic topic, Period period, Counts totals, Backlog backlog, Detail.RowTaker taker) {
        Map<LocalDate, Long> unknown = viewsIn(totals, period);
        Detail.RowTaker known = (day, who, count) -> {
            if (topic.isOn(who.domain())) {
                unknown.merge(day, who.bot() ? 0 : -count, Long::sum);
                taker.take(day, who, count);
            }
        };
        details.kept(topic.scope(), period.from(), period.to()).ifPresent(stretch -> {
            details.read(stretch, known);
            backlog.readDetail(stretch, known);
        });
        unknown.forEach((day, count) -> {
            if (count > 0) {
                taker.take(day, Combination.UNKNOWN, count);
            }
        });
    }

    /**
     * The topic's domains; null if they include the default one and no other has had a visit, which spares reading the
     * detail.
     */
    private @Nullable Set<String> narrowing(ReportTopic topic, Backlog backlog) {
        boolean isAll = topic.domains() != null
                && topic.isOn("")
                && counts.domainTagsOf(topic.scope().name(), backlog).isEmpty();
        return isAll ? null : topic.domains();
    }

    private void requireFilterable(ReportQuery query) {
        if (!query.filters().isEmpty() && !details.isSupported()) {
            throw Records.needsUpgrade("the detail that a report's filters need");
        }
    }

    /** A query's days, where a missing start is the first day with a visit. */
    private Period stated(ReportQuery query, Set<LocalDate> visited) {
        LocalDate last = requireNonNullElse(query.to(), today());
        LocalDate first = visited.stream()
                .filter(last::isAfter)
                .min(Comparator.naturalOrder())
                .orElse(last);
        return new Period(requireNonNullElse(query.from(), first), last);
    }

    private <T> Report<T> report(T figures, Period period) {
        return new Report<>(figures, period.from(), period.to(), calendar.zone(), details.since());
    }

    private static Map<LocalDate, Long> viewsIn(Counts totals, Period period) {
        Map<LocalDate, Long> views = DayRows.of(totals);
        views.keySet().removeIf(day -> !period.contains(day));
        return views;
    }
}
