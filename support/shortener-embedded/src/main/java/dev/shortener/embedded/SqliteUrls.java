package dev.shortener.embedded;

import dev.shortener.code.Code;
import dev.shortener.internal.TextBudget;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links and tombstones on SQLite. */
final class SqliteUrls implements UrlRepository {
    private final Database database;

    SqliteUrls(Database database) {
        this.database = database;
    }

    @Override
    public List<Inserted> insert(List<Insertion> insertions, Instant now) {
        return database.write(sql -> {
            List<Inserted> results = new ArrayList<>();
            SharedCounts shared = new SharedCounts();
            for (Insertion insertion : insertions) {
                Optional<Inserted> settled =
                        settle(insertion, lookUp(sql, insertion.link().code(), now));
                if (settled.isEmpty()) {
                    store(sql, insertion, shared, now);
                }
                results.add(settled.orElse(Inserted.STORED));
            }
            shared.save(sql);
            return results;
        });
    }

    /**
     * Returns the result of an insertion that is refused or already stored, and nothing if the link is to be written.
     */
    private static Optional<Inserted> settle(Insertion insertion, Lookup found) {
        StoredLink link = insertion.link();
        CountedLink holder = found.link();
        if (holder != null) {
            return Optional.of(holder.link().version().equals(link.version()) ? Inserted.STORED : Inserted.TAKEN);
        }
        if (link.custom() && !found.twins().isEmpty() && !insertion.options().contains(Option.BESIDE_TWINS)) {
            return Optional.of(Inserted.TAKEN);
        }
        if (!found.tombstones().isEmpty() && !insertion.options().contains(Option.OVER_TOMBSTONES)) {
            return Optional.of(Inserted.BURIED);
        }
        return Optional.empty();
    }

    private static void store(Sql sql, Insertion insertion, SharedCounts shared, Instant now) {
        LinkTable links = new LinkTable(sql, now);
        Counts counts = insertion.counts();
        long id = links.insert(insertion.link());
        new TombstoneTable(sql, now).set(insertion.link().code(), insertion.tombstone());
        if (!counts.equals(Counts.NONE)) {
            ScopeRow.load(sql, id).add(counts.visitors(), counts.rows(), Set.of(), Integer.MAX_VALUE);
        }
        if (insertion.options().contains(Option.IN_TOTALS)) {
            links.addCreated(1);
            shared.add(counts.visitors(), counts.rows(), Set.of(), insertion.tags());
        } else {
            shared.add(0, Map.of(), Set.of(), insertion.tags());
        }
    }

    @Override
    public List<Lookup> find(List<Code> codes, Instant now) {
        return database.read(
                sql -> codes.stream().map(code -> lookUp(sql, code, now)).toList());
    }

    @Override
    public List<Lookup> findFirst(List<Code> codes, Instant now) {
        return database.read(sql -> {
            List<Lookup> lookups = new ArrayList<>();
            TextBudget budget = TextBudget.ofStoreCall();
            while (lookups.size() < codes.size() && budget.hasRoom()) {
                Lookup lookup = lookUp(sql, codes.get(lookups.size()), now);
                lookups.add(lookup);
                Optional.ofNullable(lookup.link()).ifPresent(found -> budget.spend(found.link()));
            }
            return lookups;
        });
    }

    private static Lookup lookUp(Sql sql, Code code, Instant now) {
        List<Code> twins = new ArrayList<>();
        for (CountedLink each : new LinkTable(sql, now).inAnyCase(code)) {
            if (each.link().code().equals(code)) {
                return Lookup.of(each);
            }
            if (each.link().custom()) {
                twins.add(each.link().code());
            }
        }
        return new Lookup(null, twins, new TombstoneTable(sql, now).inAnyCase(code));
    }

    @Override
    public Written replace(StoredLink link, String expectedVersion, @Nullable Tombstone tombstone, Instant now) {
        return database.write(sql -> {
            LinkTable links = new LinkTable(sql, now);
            String version =
                    links.head(link.code()).map(LinkTable.Head::version).orElse(null);
            if (version == null) {
                return Written.GONE;
            }
            if (!version.equals(expectedVersion)) {
                return version.equals(link.version()) ? Written.DONE : Written.CHANGED;
            }
            links.replace(link);
            new TombstoneTable(sql, now).set(link.code(), tombstone);
            return Written.DONE;
        });
    }

    @Override
    public Written delete(Code code, String expectedVersion, @Nullable Tombstone tombstone, Instant now) {
        return database.write(sql -> {
            Lookup found = lookUp(sql, code, now);
            CountedLink holder = found.link();
            if (holder == null) {
                String request = tombstone == null ? null : tombstone.requestId();
                Optional<String> deletedBy = found.tombstoneOf(code).map(Tombstone::requestId);
                return request != null && deletedBy.equals(Optional.of(request)) ? Written.DONE : Written.GONE;
            }
            if (!holder.link().version().equals(expectedVersion)) {
                return Written.CHANGED;
            }
            new LinkTable(sql, now).delete(code);
            new TombstoneTable(sql, now).set(code, tombstone);
            return Written.DONE;
        });
    }

    @Override
    public Page<CountedLink, Position> page(@Nullable Position after, int limit, Instant now) {
        return database.read(sql -> new LinkTable(sql, now).page(after, limit));
    }

    @Override
    public void bury(List<Tombstone> tombstones, Instant now) {
        database.change(sql -> {
            for (Tombstone tombstone : tombstones) {
                Lookup found = lookUp(sql, tombstone.code(), now);
                if (found.link() == null && found.tombstoneOf(tombstone.code()).isEmpty()) {
                    new TombstoneTable(sql, now).set(tombstone.code(), tombstone);
                }
            }
        });
    }

    @Override
    public Page<Tombstone, String> tombstones(@Nullable String cursor, int limit, Instant now) {
        return database.read(sql -> new TombstoneTable(sql, now).page(cursor, limit));
    }

    @Override
    public boolean sweep(int limit, Instant now) {
        database.checkpoint();
        return database.write(sql -> {
            ReceiptTable.sweep(sql, now);
            boolean moreLinks = new LinkTable(sql, now).sweep(limit);
            boolean moreTombstones = new TombstoneTable(sql, now).sweep(limit);
            boolean moreHours = ScopeRow.sweep(sql, limit, now);
            boolean moreRecords = RecordTable.existsIn(database.version()) && new RecordTable(sql, now).sweep(limit);
            return moreLinks || moreTombstones || moreHours || moreRecords;
        });
    }
}
