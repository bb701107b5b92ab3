package dev.shortener.internal.stats;

import dev.shortener.code.Code;
import dev.shortener.internal.CounterRows;
import dev.shortener.internal.DayRows;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.link.StoredFields;
import dev.shortener.link.Link;
import dev.shortener.link.LinkInfo;
import dev.shortener.link.Target;
import dev.shortener.stats.Breakdowns;
import dev.shortener.stats.Summary;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the totals of a scope's whole life. */
public final class StatsReader {

    private static final Set<Dimension> BREAKDOWNS = EnumSet.complementOf(EnumSet.of(Dimension.DAY, Dimension.HOUR));

    private final StatsRepository stats;
    private final Journals journals;
    private final ScopeCounts counts;
    private final Clock clock;

    public StatsReader(StatsRepository stats, Journals journals, ScopeCounts counts, Clock clock) {
        this.stats = stats;
        this.journals = journals;
        this.counts = counts;
        this.clock = clock;
    }

    public Summary summary() {
        LinkTotals links = stats.totals(clock.instant());
        Counts all = read(Scope.SERVICE, Set.of(Dimension.CARRIED));
        return new Summary(all.visitors(), links.created(), links.active(), CounterRows.uniqueVisitors(all));
    }

    public LinkInfo info(Link link, boolean withTarget, List<Target> otherTargets) {
        Counts own = read(Scope.link(link.code()), Set.of(Dimension.BROWSER, Dimension.CARRIED));
        List<String> browsers = own.rows().keySet().stream()
                .filter(row -> row.dimension() == Dimension.BROWSER)
                .map(Row::name)
                .filter(name -> !name.equals(Dimension.OTHER))
                .sorted()
                .toList();
        return new LinkInfo(
                link.code(),
                withTarget ? link.target() : null,
                link.created(),
                link.expire(),
                own.visitors(),
                CounterRows.uniqueVisitors(own),
                browsers,
                withTarget && new StoredFields(link.values()).varies(),
                withTarget ? otherTargets : List.of());
    }

    public Breakdowns breakdowns(ReportTopic topic) {
        return BreakdownSums.of(
                read(topic.scope(), BREAKDOWNS), topic.scope().kind() != Scope.Kind.TAG, topic.varies());
    }

    public long visitors(Scope scope) {
        return read(scope, Set.of()).visitors();
    }

    public List<Long> bots(List<Code> codes) {
        List<Scope> scopes = codes.stream().map(Scope::link).toList();
        return journals.read(backlog -> counts.read(scopes, Set.of(Dimension.COUNTER), backlog)).stream()
                .map(each -> each.rows().getOrDefault(CounterRows.BOTS, 0L))
                .toList();
    }

    public long undatedVisitors(ReportTopic topic) {
        return DayRows.undated(journals.read(
                topic.scope(), backlog -> counts.read(topic.scope(), topic.domains(), Set.of(Dimension.DAY), backlog)));
    }

    private Counts read(Scope scope, Set<Dimension> dimensions) {
        return journals.read(scope, backlog -> counts.read(scope, dimensions, backlog));
    }
}
