package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.Verdicts;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
import dev.shortener.store.Page;
import dev.shortener.store.RankedLink;
import dev.shortener.store.RankingQuery;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import dev.shortener.store.Tally;
import dev.shortener.store.VisitBatch;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Statistics in SQL. */
final class SqlStats implements StatsRepository {

    private final Transactions database;

    SqlStats(Transactions database) {
        this.database = database;
    }

    @Override
    public List<Verdict> count(VisitBatch batch, Instant now) {
        return database.writeJournal(sql -> ReceiptTable.once(sql, batch.writer(), batch.sequence(), now, () -> {
            sql.lockData();
            ScopeTable scopes = new ScopeTable(sql, now);
            Map<Scope, ScopeRow> links = scopes.find(batch.tallies().stream()
                    .map(tally -> Scope.link(tally.code()))
                    .toList());
            SharedCounts shared = new SharedCounts();
            List<Verdict> verdicts = new ArrayList<>();
            for (Tally tally : batch.tallies()) {
                verdicts.add(countOne(tally, Optional.ofNullable(links.get(Scope.link(tally.code()))), shared));
            }
            shared.addTo(scopes);
            scopes.save();
            return verdicts;
        }));
    }

    private static Verdict countOne(Tally tally, Optional<ScopeRow> link, SharedCounts shared) {
        Verdict verdict = Verdicts.of(link.flatMap(ScopeRow::toCheck), tally.version(), tally.visitors());
        if (verdict == Verdict.COUNTED) {
            link.ifPresent(
                    row -> row.add(tally.visitors(), tally.rows(), tally.addresses(), Scope.Kind.LINK.nameLimit()));
            shared.add(tally.visitors(), tally.rows(), tally.addresses(), tally.tags());
        }
        return verdict;
    }

    @Override
    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        return database.read(sql -> {
            Map<Scope, ScopeRow> rows = new ScopeTable(sql, now).find(scopes);
            Map<Long, Counts> counts = DayTable.counts(sql, rows.values(), dimensions);
            return scopes.stream()
                    .map(scope -> Optional.ofNullable(rows.get(scope))
                            .map(row -> counts.get(row.id()))
                            .orElse(Counts.NONE))
                    .toList();
        });
    }

    @Override
    public LinkTotals totals(Instant now) {
        return database.read(sql -> LinkTable.totals(sql, now));
    }

    @Override
    public List<CountedLink> mostViewed(int limit, Instant now) {
        List<CountedLink> links = new ArrayList<>();
        offerMostViewed(limit, now, links::add);
        return links;
    }

    /** The taker is called outside any transaction, since one that fails is run again. */
    @Override
    public void offerMostViewed(int limit, Instant now, Predicate<CountedLink> taker) {
        for (LinkReads.Listed row : database.read(sql -> LinkReads.mostViewed(sql, limit, now))) {
            Optional<CountedLink> link =
                    Optional.ofNullable(row.ifShort()).or(() -> database.read(sql -> LinkReads.whole(sql, row)));
            if (link.isPresent() && !taker.test(link.get())) {
                return;
            }
        }
    }

    @Override
    public Page<RankedLink, String> ranking(RankingQuery query, Instant now) {
        return database.read(sql -> RankingPages.read(sql, query, now));
    }

    @Override
    public List<TagCount> tags(@Nullable String after, int limit) {
        return database.read(sql -> TagTable.page(sql, after, limit));
    }

    @Override
    public void removeTag(String tag) {
        database.change(sql -> TagTable.remove(sql, tag, database.hasAllTables()));
    }

    @Override
    public void restore(Scope scope, Counts counts, long links, Instant now) {
        if (scope.kind() == Scope.Kind.LINK) {
            throw new IllegalArgumentException("A link's numbers come with its insertion.");
        }
        database.change(sql -> {
            ScopeTable scopes = new ScopeTable(sql, now);
            ScopeRow row = requireNonNull(scopes.findOrAdd(List.of(scope)).get(scope));
            if (sql.number("SELECT count(*) FROM {restored} WHERE scope = ?", row.id()) == 0) {
                sql.run("INSERT INTO {restored} (scope) VALUES (?)", row.id());
                row.add(counts.visitors(), counts.rows(), Set.of(), Integer.MAX_VALUE);
                scopes.save();
                LinkTable.addCreated(sql, links);
            }
        });
    }
}
