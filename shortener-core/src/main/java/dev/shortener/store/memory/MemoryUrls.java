package dev.shortener.store.memory;

import dev.shortener.code.Code;
import dev.shortener.internal.Verdicts;
import dev.shortener.store.CountedLink;
import dev.shortener.store.Insertion;
import dev.shortener.store.Lookup;
import dev.shortener.store.Page;
import dev.shortener.store.Position;
import dev.shortener.store.Scope;
import dev.shortener.store.StoredLink;
import dev.shortener.store.Tombstone;
import dev.shortener.store.UrlRepository;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class MemoryUrls implements UrlRepository {
    private final LinkIndex links;
    private final TombstoneIndex tombstones;
    private final MemoryStats stats;
    private final MemoryRecords records;

    MemoryUrls(LinkIndex links, MemoryStats stats, MemoryRecords records) {
        this.links = links;
        this.tombstones = new TombstoneIndex(links);
        this.stats = stats;
        this.records = records;
    }

    @Override
    public List<Inserted> insert(List<Insertion> insertions, Instant now) {
        synchronized (links) {
            List<Inserted> results = new ArrayList<>();
            insertions.forEach(insertion -> results.add(insertOne(insertion, now)));
            return results;
        }
    }

    private Inserted insertOne(Insertion insertion, Instant now) {
        StoredLink link = insertion.link();
        Lookup found = lookUp(link.code(), now);
        CountedLink holder = found.link();
        if (holder != null) {
            return holder.link().version().equals(link.version()) ? Inserted.STORED : Inserted.TAKEN;
        }
        Inserted result = Verdicts.ofFreeCode(insertion, found);
        if (result != Inserted.STORED) {
            return result;
        }
        ScopeCounters counters = new ScopeCounters(Scope.Kind.LINK);
        counters.restore(insertion.counts());
        links.put(link, counters);
        tombstones.set(link.code(), insertion.tombstone());
        stats.inserted(insertion);
        return Inserted.STORED;
    }

    @Override
    public List<Lookup> find(List<Code> codes, Instant now) {
        synchronized (links) {
            return codes.stream().map(code -> lookUp(code, now)).toList();
        }
    }

    private Lookup lookUp(Code code, Instant now) {
        return links.find(code, now)
                .map(entry -> Lookup.of(entry.counted()))
                .orElseGet(() -> new Lookup(null, links.twins(code, now), tombstones.inAnyCase(code, now)));
    }

    @Override
    public Written replace(StoredLink link, String expectedVersion, @Nullable Tombstone tombstone, Instant now) {
        synchronized (links) {
            LinkIndex.Entry entry = links.find(link.code(), now).orElse(null);
            if (entry == null) {
                return Written.GONE;
            }
            if (!entry.link().version().equals(expectedVersion)) {
                return entry.link().version().equals(link.version()) ? Written.DONE : Written.CHANGED;
            }
            links.put(link, entry.counters());
            tombstones.set(link.code(), tombstone);
            return Written.DONE;
        }
    }

    @Override
    public Written delete(Code code, String expectedVersion, @Nullable Tombstone tombstone, Instant now) {
        synchronized (links) {
            LinkIndex.Entry entry = links.find(code, now).orElse(null);
            if (entry == null) {
                String request = tombstone == null ? null : tombstone.requestId();
                Optional<String> deletedBy = tombstones.find(code, now).map(Tombstone::requestId);
                return request != null && deletedBy.equals(Optional.of(request)) ? Written.DONE : Written.GONE;
            }
            if (!entry.link().version().equals(expectedVersion)) {
                return Written.CHANGED;
            }
            links.remove(code);
            tombstones.set(code, tombstone);
            return Written.DONE;
        }
    }

    @Override
    public Page<CountedLink, Position> page(@Nullable Position after, int limit, Instant now) {
        synchronized (links) {
            return links.page(after, limit, now);
        }
    }

    @Override
    public void bury(List<Tombstone> offered, Instant now) {
        synchronized (links) {
            for (Tombstone tombstone : offered) {
                Code code = tombstone.code();
                if (links.find(code, now).isEmpty()
                        && tombstones.find(code, now).isEmpty()) {
                    tombstones.set(code, tombstone);
                }
            }
        }
    }

    @Override
    public Page<Tombstone, String> tombstones(@Nullable String cursor, int limit, Instant now) {
        synchronized (links) {
            return tombstones.page(cursor, limit, now);
        }
    }

    @Override
    public boolean sweep(int limit, Instant now) {
        synchronized (links) {
            stats.sweep(now);
            boolean moreLinks = links.sweep(limit, now);
            boolean moreTombstones = tombstones.sweep(limit, now);
            boolean moreRecords = records.sweep(limit, now);
            return moreLinks || moreTombstones || moreRecords;
        }
    }
}
