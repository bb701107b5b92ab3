package dev.shortener.internal.stats;

import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.journal.Backlog;
import dev.shortener.stats.TagCount;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the counts of scopes, on all domains or on one, with the visits that a store has not folded. */
public final class ScopeCounts {

    private final StatsRepository stats;
    private final Clock clock;

    public ScopeCounts(StatsRepository stats, Clock clock) {
        this.stats = stats;
        this.clock = clock;
    }

    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Backlog backlog) {
        List<Counts> stored = scopes.isEmpty() ? List.of() : stats.read(scopes, dimensions, clock.instant());
        return IntStream.range(0, scopes.size())
                .mapToObj(i -> backlog.addTo(scopes.get(i), stored.get(i), dimensions))
                .toList();
    }

    /** As {@link StatsRepository#tags}. */
    public List<TagCount> tags(@Nullable String after, int limit, Backlog backlog) {
        return backlog.addTo(stats.tags(after, limit), after, limit);
    }

    Counts read(Scope scope, Set<Dimension> dimensions, Backlog backlog) {
        return read(List.of(scope), dimensions, backlog).get(0);
    }

    /** The counts of a scope on some domains, as a {@link ReportTopic} names them. */
    Counts read(Scope scope, @Nullable Set<String> domains, Set<Dimension> dimensions, Backlog backlog) {
        if (domains == null) {
            return read(scope, dimensions, backlog);
        }
        Map<Row, Long> rows = new HashMap<>();
        long visitors = 0;
        for (String domain : domains) {
            Counts part = readOn(scope, domain, dimensions, backlog);
            visitors += part.visitors();
            part.rows().forEach((row, count) -> rows.merge(row, count, Long::sum));
        }
        return new Counts(visitors, 0, rows);
    }

    /**
     * The counts of the service or a tag on one domain. The default domain has what the others leave, which works for
     * every dimension that is not capped.
     *
     * @param domain empty for the default one
     */
    private Counts readOn(Scope scope, String domain, Set<Dimension> dimensions, Backlog backlog) {
        if (!domain.isEmpty()) {
            return read(Scope.tag(DomainTags.of(scope.name(), domain)), dimensions, backlog);
        }
        // The parts are read first, so that visits in between cannot make them larger than the whole.
        Map<Row, Long> rows = new HashMap<>();
        long visitors = 0;
        for (TagCount other : domainTagsOf(scope.name(), backlog)) {
            Counts part = read(Scope.tag(other.tag()), dimensions, backlog);
            visitors -= part.visitors();
            part.rows().forEach((row, count) -> rows.merge(row, -count, Long::sum));
        }
        Counts whole = read(scope, dimensions, backlog);
        whole.rows().forEach((row, count) -> rows.merge(row, count, Long::sum));
        rows.values().removeIf(count -> count <= 0);
        return new Counts(Math.max(0, whole.visitors() + visitors), 0, rows);
    }

    /** The {@link DomainTags} of a tag, or for an empty one, of the service. */
    List<TagCount> domainTagsOf(String tag, Backlog backlog) {
        String prefix = DomainTags.prefixOf(tag);
        List<TagCount> found = new ArrayList<>();
        for (int limit = 2; ; limit = Limits.STORE_CALL) {
            List<TagCount> page =
                    tags(found.isEmpty() ? prefix : found.get(found.size() - 1).tag(), limit, backlog);
            List<TagCount> own =
                    page.stream().filter(each -> each.tag().startsWith(prefix)).toList();
            found.addAll(own);
            if (own.size() < limit) {
                return found;
            }
        }
    }
}
