package dev.shortener.embedded;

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
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Statistics on SQLite. */
final class SqliteStats implements StatsRepository {
    private final Database database;

    SqliteStats(Database database) {
        this.database = database;
    }

    @Override
    public List<Verdict> count(VisitBatch batch, Instant now) {
        return database.write(sql -> ReceiptTable.once(sql, batch.writer(), batch.sequence(), now, () -> {
            LinkTable links = new LinkTable(sql, now);
            SharedCounts shared = new SharedCounts();
            List<Verdict> verdicts = new ArrayList<>();
            batch.tallies().forEach(tally -> verdicts.add(countOne(tally, links, shared)));
            shared.save(sql);
            return verdicts;
        }));
    }

    private static Verdict countOne(Tally tally, LinkTable links, SharedCounts shared) {
        Optional<LinkTable.Head> link = links.head(tally.code());
        Verdict verdict = Verdicts.of(link.map(LinkTable.Head::toCheck), tally.version(), tally.visitors());
        if (verdict == Verdict.COUNTED) {
            link.ifPresent(found ->
                    found.scope().add(tally.visitors(), tally.rows(), tally.addresses(), Scope.Kind.LINK.nameLimit()));
            shared.add(tally.visitors(), tally.rows(), tally.addresses(), tally.tags());
        }
        return verdict;
    }

    @Override
    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        return database.read(sql -> scopes.stream()
                .map(scope -> ScopeRow.find(sql, scope, now)
                        .map(row -> row.read(dimensions))
                        .orElse(Counts.NONE))
                .toList());
    }

    @Override
    public LinkTotals totals(Instant now) {
        return database.read(sql -> new LinkTable(sql, now).totals());
    }

    @Override
    public List<CountedLink> mostViewed(int limit, Instant now) {
        List<CountedLink> links = new ArrayList<>();
        offerMostViewed(limit, now, links::add);
        return links;
    }

    @Override
    public void offerMostViewed(int limit, Instant now, Predicate<CountedLink> taker) {
        database.read(sql -> new LinkTable(sql, now).offerMostViewed(limit, taker));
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
        database.change(sql -> TagTable.remove(sql, tag));
    }

    @Override
    public void restore(Scope scope, Counts counts, long links, Instant now) {
        database.change(sql -> {
            long id = switch (scope.kind()) {
                case LINK -> throw new IllegalArgumentException("A link's numbers come with its insertion.");
                case TAG -> TagTable.findOrAdd(sql, scope.name());
                case SERVICE -> ScopeRow.SERVICE;
            };
            if (sql.update("INSERT OR IGNORE INTO restored VALUES (?)", id) == 1) {
                ScopeRow.load(sql, id).add(counts.visitors(), counts.rows(), Set.of(), Integer.MAX_VALUE);
                new LinkTable(sql, now).addCreated(links);
            }
        });
    }
}
