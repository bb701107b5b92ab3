package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.code.Code;
import dev.shortener.internal.CounterRows;
import dev.shortener.internal.DayRows;
import dev.shortener.internal.DomainTags;
import dev.shortener.internal.Limits;
import dev.shortener.internal.Slices;
import dev.shortener.internal.detail.Detail;
import dev.shortener.internal.detail.DetailFiller;
import dev.shortener.internal.detail.DetailReader;
import dev.shortener.internal.index.OrderedLookups;
import dev.shortener.internal.journal.Journals;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Position;
import dev.shortener.store.Scope;
import dev.shortener.store.Store;
import dev.shortener.store.Tombstone;
import dev.shortener.transfer.BackupEntry.DetailEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts one backup's detail into the store, after the counts that it belongs to. Doing so again adds nothing, so another
 * run mends a broken one.
 */
public final class DetailRestorer {

    /** Bounds the memory, in rows. */
    private static final int MAX_WAITING = 50_000;

    private final Store store;
    private final Journals journals;
    private final DetailReader details;
    private final Clock clock;
    private final List<DetailEntry> waiting = new ArrayList<>();
    private long rows;

    /** The latest links whose counts this run has added to the totals, with their tags. Their detail goes there too. */
    private final Map<Code, List<String>> inTotals = new LinkedHashMap<>();

    public DetailRestorer(Store store, Journals journals, DetailReader details, Clock clock) {
        this.store = store;
        this.journals = journals;
        this.details = details;
        this.clock = clock;
    }

    static int rowsIn(DetailEntry entry) {
        return entry.days().values().stream().mapToInt(Map::size).sum();
    }

    /** Adds to a rule that it tells this restorer of each link that goes into the totals. */
    ImportRule watching(ImportRule rule) {
        return new ImportRule() {
            @Override
            public void beginBatch(List<IncomingLink> batch) {
                rule.beginBatch(batch);
            }

            @Override
            public Verdict judge(IncomingLink incoming, @Nullable Tombstone gone) {
                Verdict verdict = rule.judge(incoming, gone);
                if (verdict == Verdict.NEW) {
                    inTotals.put(incoming.link().code(), incoming.campaigns());
                }
                // A link's detail comes within a page of it, and is written with that batch of links or the next.
                if (inTotals.size() > 4 * LinkLoader.BATCH_ROWS) {
                    inTotals.remove(inTotals.keySet().iterator().next());
                }
                return verdict;
            }

            @Override
            public void endBatch(List<IncomingLink> stored) {
                rule.endBatch(stored);
            }
        };
    }

    void add(DetailEntry entry) {
        waiting.add(entry);
        rows += rowsIn(entry);
    }

    boolean isFull() {
        return rows >= MAX_WAITING || waiting.size() >= LinkLoader.BATCH_ROWS;
    }

    /** The links and totals that the entries belong to must be in the store by now. */
    void flush() {
        waiting.stream()
                .collect(Collectors.groupingBy(this::partitionOf))
                .forEach((partition, entries) ->
                        journals.keeper(partition).ifPresent(keeper -> write(entries, new DetailFiller(keeper))));
        waiting.clear();
        rows = 0;
    }

    private void write(List<DetailEntry> entries, DetailFiller filler) {
        Map<Scope, Detail> shared = new HashMap<>();
        for (List<DetailEntry> some : Slices.of(entries, Limits.STORE_CALL)) {
            filler.fill(offersOf(some), (scope, gain) -> share(scope, gain, shared));
        }
        shared.forEach(filler::add);
    }

    private List<DetailFiller.Offer> offersOf(List<DetailEntry> entries) {
        Set<Position> present = linksAmong(entries);
        List<Counts> counts = store.stats()
                .read(
                        entries.stream().map(DetailEntry::scope).toList(),
                        Set.of(Dimension.DAY, Dimension.COUNTER),
                        clock.instant());
        List<DetailFiller.Offer> offers = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            DetailEntry entry = entries.get(i);
            Detail kept = new Detail();
            details.kept(entry.scope())
                    .ifPresent(stretch -> entry.days()
                            .tailMap(stretch.from())
                            .forEach((day, visits) -> visits.forEach((who, count) -> kept.add(day, who, count))));
            boolean belongs = entry.created() == null || present.contains(new Position(entry.created(), codeOf(entry)));
            if (belongs && !kept.days().isEmpty()) {
                long bots = counts.get(i).rows().getOrDefault(CounterRows.BOTS, 0L);
                offers.add(new DetailFiller.Offer(entry.scope(), kept, DayRows.of(counts.get(i)), bots));
            }
        }
        return offers;
    }

    /** The links that have these entries' codes now, which need not be the backup's. */
    private Set<Position> linksAmong(List<DetailEntry> entries) {
        List<Code> codes = entries.stream()
                .filter(entry -> entry.created() != null)
                .map(DetailRestorer::codeOf)
                .toList();
        Set<Position> present = new HashSet<>();
        OrderedLookups.of(codes, store, clock.instant()).forEachRemaining(lookup -> {
            if (lookup.link() != null) {
                present.add(Position.of(lookup.link().link()));
            }
        });
        return present;
    }

    private void share(Scope scope, Detail gain, Map<Scope, Detail> shared) {
        Code code = scope.kind() == Scope.Kind.LINK ? Code.ofKey(scope.name()) : null;
        List<String> tags = code == null ? null : inTotals.get(code);
        if (code == null || tags == null) {
            return;
        }
        String domain = requireNonNullElse(code.domain(), "");
        Stream.concat(
                        Stream.of(Scope.SERVICE),
                        tags.stream().filter(tag -> !DomainTags.isOne(tag)).map(Scope::tag))
                .map(each -> shared.computeIfAbsent(each, absent -> new Detail()))
                .forEach(sum -> gain.forEach((day, who, count) -> sum.add(day, who.onDomain(domain), count)));
    }

    /** Readers add up the partitions, so any one can have the detail of the service and of a tag. */
    private int partitionOf(DetailEntry entry) {
        return entry.created() == null ? 0 : store.partitionOf(codeOf(entry));
    }

    private static Code codeOf(DetailEntry entry) {
        return Code.ofKey(entry.scope().name());
    }
}
