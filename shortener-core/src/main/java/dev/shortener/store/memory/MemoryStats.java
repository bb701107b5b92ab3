package dev.shortener.store.memory;

import dev.shortener.code.Code;
import dev.shortener.internal.SharedRows;
import dev.shortener.internal.Text;
import dev.shortener.internal.Verdicts;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Insertion;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Tally;
import dev.shortener.store.VisitBatch;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class MemoryStats implements StatsRepository {
    /** The number and the verdicts of a writer's last batch, by which a repeat of that batch is recognised. */
    private record Receipt(long sequence, List<Verdict> verdicts, Instant until) {}

    private final LinkIndex links;
    private final ScopeCounters service = new ScopeCounters(Scope.Kind.SERVICE);
    private final NavigableMap<String, ScopeCounters> tags = new TreeMap<>(Text.BYTE_ORDER);
    private final Map<String, Receipt> receipts = new HashMap<>();
    private long created;
    private Instant nextHourSweep = Instant.MIN;

    MemoryStats(LinkIndex links) {
        this.links = links;
    }

    @Override
    public List<Verdict> count(VisitBatch batch, Instant now) {
        synchronized (links) {
            return once(
                    batch.writer(),
                    batch.sequence(),
                    now,
                    () -> batch.tallies().stream()
                            .map(tally -> countOne(tally, now))
                            .toList());
        }
    }

    /** Runs a batch unless it is a repeat. The caller holds the lock. */
    List<Verdict> once(String writer, long sequence, Instant now, Supplier<List<Verdict>> batch) {
        Receipt last = receipts.get(writer);
        if (last != null && last.sequence() == sequence) {
            return last.verdicts();
        }
        if (last != null && last.sequence() > sequence) {
            throw new IllegalStateException("Batch " + sequence + " came after batch " + last.sequence() + ".");
        }
        List<Verdict> verdicts = batch.get();
        receipts.put(writer, new Receipt(sequence, verdicts, now.plus(RECEIPT_LIFETIME)));
        return verdicts;
    }

    private Verdict countOne(Tally tally, Instant now) {
        Optional<LinkIndex.Entry> entry = links.find(tally.code(), now);
        Verdict verdict = judge(entry, tally.version(), tally.visitors());
        if (verdict == Verdict.COUNTED) {
            entry.ifPresent(found -> links.count(found, tally.visitors(), tally.rows(), tally.addresses()));
            Map<Row, Long> shared = SharedRows.of(tally.rows());
            service.add(tally.visitors(), shared, tally.addresses());
            tally.tags().forEach(name -> tag(name).add(tally.visitors(), shared, Set.of()));
        }
        return verdict;
    }

    static Verdict judge(Optional<LinkIndex.Entry> found, @Nullable String version, long visitors) {
        return Verdicts.of(
                found.map(entry -> new Verdicts.Link(
                        entry.link().version(),
                        entry.link().maxVisits(),
                        entry.counters().visitors())),
                version,
                visitors);
    }

    @Override
    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        synchronized (links) {
            return scopes.stream()
                    .map(scope -> find(scope, now)
                            .map(counters -> counters.read(dimensions))
                            .orElse(Counts.NONE))
                    .toList();
        }
    }

    /** The caller holds the lock. */
    Optional<ScopeCounters> find(Scope scope, Instant now) {
        return switch (scope.kind()) {
            case LINK -> links.find(Code.ofKey(scope.name()), now).map(LinkIndex.Entry::counters);
            case TAG -> Optional.ofNullable(tags.get(scope.name()));
            case SERVICE -> Optional.of(service);
        };
    }

    @Override
    public LinkTotals totals(Instant now) {
        synchronized (links) {
            return new LinkTotals(created, links.active(now));
        }
    }

    @Override
    public List<CountedLink> mostViewed(int limit, Instant now) {
        synchronized (links) {
            return links.mostViewed(limit, now);
        }
    }

    @Override
    public Page<RankedLink, String> ranking(RankingQuery query, Instant now) {
        int skipped = query.cursor() == null ? 0 : Integer.parseInt(query.cursor());
        synchronized (links) {
            List<RankedLink> page = links.visited(query.expired(), now)
                    .skip(skipped)
                    .limit(RankingQuery.PAGE)
                    .map(entry ->
                            RankedLink.of(entry.link().code(), entry.counters().read(Set.of(Dimension.DAY)), query))
                    .toList();
            return new Page<>(page, page.size() < RankingQuery.PAGE ? null : Integer.toString(skipped + page.size()));
        }
    }

    @Override
    public List<TagCount> tags(@Nullable String after, int limit) {
        synchronized (links) {
            List<TagCount> page = new ArrayList<>();
            for (Map.Entry<String, ScopeCounters> tag :
                    (after == null ? tags : tags.tailMap(after, false)).entrySet()) {
                if (page.size() == limit) {
                    break;
                }
                page.add(new TagCount(tag.getKey(), tag.getValue().visitors()));
            }
            return page;
        }
    }

    @Override
    public void removeTag(String tag) {
        synchronized (links) {
            tags.remove(tag);
        }
    }

    @Override
    public void restore(Scope scope, Counts counts, long createdLinks, Instant now) {
        synchronized (links) {
            if (shared(scope).restore(counts)) {
                created += createdLinks;
            }
        }
    }

    /** Adds a newly stored link to the service's totals and to its tags. The caller holds the lock. */
    void inserted(Insertion insertion) {
        List<ScopeCounters> tagged = insertion.tags().stream().map(this::tag).toList();
        if (insertion.options().contains(Option.IN_TOTALS)) {
            Map<Row, Long> rows = SharedRows.of(insertion.counts().rows());
            created++;
            service.add(insertion.counts().visitors(), rows, Set.of());
            tagged.forEach(tag -> tag.add(insertion.counts().visitors(), rows, Set.of()));
        }
    }

    /**
     * Drops old receipts and old hourly views. Finding old hours means going through every scope, so that is done only
     * once an hour. The caller holds the lock.
     */
    void sweep(Instant now) {
        receipts.values().removeIf(receipt -> receipt.until().isBefore(now));
        if (now.isAfter(nextHourSweep)) {
            nextHourSweep = now.plus(Duration.ofHours(1));
            scopes().forEach(scope -> scope.getValue().dropOldHours(now));
        }
    }

    /** The caller holds the lock. */
    Stream<Map.Entry<Scope, ScopeCounters>> scopes() {
        return Stream.of(
                        Stream.of(Map.entry(Scope.SERVICE, service)),
                        tags.entrySet().stream().map(tag -> Map.entry(Scope.tag(tag.getKey()), tag.getValue())),
                        links.all()
                                .map(entry -> Map.entry(Scope.link(entry.link().code()), entry.counters())))
                .flatMap(Function.identity());
    }

    /** The service's or a tag's counters, which lists the tag. The caller holds the lock. */
    ScopeCounters shared(Scope scope) {
        return switch (scope.kind()) {
            case LINK -> throw new IllegalArgumentException("A link's numbers come with its insertion.");
            case TAG -> tag(scope.name());
            case SERVICE -> service;
        };
    }

    private ScopeCounters tag(String name) {
        return tags.computeIfAbsent(name, absent -> new ScopeCounters(Scope.Kind.TAG));
    }
}
