package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.stats.TagCount;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.LinkTotals;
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
        return database.write(sql -> {
            ReceiptTable.Receipt last = ReceiptTable.find(sql, batch.writer()).orElse(null);
            if (last != null && last.sequence() == batch.sequence()) {
                return last.verdicts();
            }
            if (last != null && last.sequence() > batch.sequence()) {
                throw new IllegalStateException(
                        "Batch " + batch.sequence() + " came after batch " + last.sequence() + ".");
            }
            LinkTable links = new LinkTable(sql, now);
            SharedCounts shared = new SharedCounts();
            List<Verdict> verdicts = new ArrayList<>();
            batch.tallies().forEach(tally -> verdicts.add(countOne(tally, links, shared)));
            shared.save(sql);
            ReceiptTable.save(sql, batch, verdicts, now);
            return verdicts;
        });
    }

    private static Verdict countOne(Tally tally, LinkTable links, SharedCounts shared) {
        Optional<LinkTable.Head> link = links.head(tally.code());
        Verdict verdict = tally.version() == null
                ? Verdict.COUNTED
                : link.map(found -> judge(tally, found)).orElse(Verdict.GONE);
        if (verdict == Verdict.COUNTED) {
            link.ifPresent(found ->
                    found.scope().add(tally.visitors(), tally.rows(), tally.addresses(), Scope.Kind.LINK.nameLimit()));
            shared.add(tally.visitors(), tally.rows(), tally.addresses(), tally.tags());
        }
        return verdict;
    }

    private static Verdict judge(Tally tally, LinkTable.Head link) {
        if (!link.version().equals(tally.version())) {
            return Verdict.CHANGED;
        }
        long room = link.maxVisits() - link.scope().visitors();
        return link.maxVisits() > 0 && room < Math.max(1, tally.visitors()) ? Verdict.USED_UP : Verdict.COUNTED;
    }

    @Override
    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        return database.read(sql -> scopes.stream()
                .map(scope ->
                        find(sql, scope, now).map(row -> row.read(dimensions)).orElse(Counts.NONE))
                .toList());
    }

    private static Optional<ScopeRow> find(Sql sql, Scope scope, Instant now) {
        return switch (scope.kind()) {
            case LINK -> new LinkTable(sql, now).head(Code.ofKey(scope.name())).map(LinkTable.Head::scope);
            case TAG -> TagTable.find(sql, scope.name()).map(id -> ScopeRow.load(sql, id));
            case SERVICE -> Optional.of(ScopeRow.load(sql, ScopeRow.SERVICE));
        };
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
