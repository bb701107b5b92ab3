package dev.shortener.sql.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.Verdicts;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.StoredLink;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Decides a batch of insertions in order, in memory, and then writes those that go through together. For one use. */
final class InsertBatch {

    private record Accepted(LinkHead head, Insertion insertion) {}

    private final Sql sql;
    private final LinkTable links;
    private final CodeHolders holders;
    private final List<Insertion> insertions;
    private final Instant now;

    private final Map<Code, Accepted> accepted = new LinkedHashMap<>();
    private final List<LinkHead> removed = new ArrayList<>();
    private final List<Code> unburied = new ArrayList<>();
    private final SharedCounts shared = new SharedCounts();
    private long nextId;
    private long created;

    InsertBatch(Sql sql, LinkTable links, List<Insertion> insertions, Instant now) {
        this.sql = sql;
        this.links = links;
        this.holders = CodeHolders.read(
                sql, insertions.stream().map(each -> each.link().code()).toList(), now);
        this.insertions = insertions;
        this.now = now;
        this.nextId = links.nextId();
    }

    List<Inserted> run() {
        List<Inserted> results = new ArrayList<>();
        insertions.forEach(insertion -> results.add(decide(insertion)));

        links.delete(removed);
        Map<Long, StoredLink> byId = new LinkedHashMap<>();
        accepted.values()
                .forEach(each -> byId.put(each.head().id(), each.insertion().link()));
        links.insert(byId);
        TombstoneTable.replace(
                sql,
                unburied,
                accepted.values().stream()
                        .flatMap(each -> Stream.ofNullable(each.insertion().tombstone()))
                        .toList());
        if (created > 0) {
            LinkTable.addCreated(sql, created);
        }

        ScopeTable scopes = new ScopeTable(sql, now);
        for (Accepted each : accepted.values()) {
            Counts counts = each.insertion().counts();
            scopes.ofNewLink(each.head()).add(counts.visitors(), counts.rows(), Set.of(), Integer.MAX_VALUE);
        }
        shared.addTo(scopes);
        scopes.save();
        return results;
    }

    private Inserted decide(Insertion insertion) {
        StoredLink link = insertion.link();
        LinkHead holder = holders.link(link.code()).orElse(null);
        if (holder != null) {
            return holder.version().equals(link.version()) ? Inserted.STORED : Inserted.TAKEN;
        }
        Inserted result = Verdicts.ofFreeCode(insertion, holders.around(link.code()));
        if (result == Inserted.STORED) {
            accept(insertion);
        }
        return result;
    }

    private void accept(Insertion insertion) {
        Code code = insertion.link().code();
        if (!accepted.containsKey(code)) {
            holders.row(code).ifPresent(removed::add);
            if (holders.hasTombstoneRow(code)) {
                unburied.add(code);
            }
        }
        LinkHead head = LinkHead.of(nextId++, insertion.link());
        holders.put(head, insertion.tombstone());
        accepted.put(code, new Accepted(head, insertion));

        boolean inTotals = insertion.options().contains(Insertion.Option.IN_TOTALS);
        Counts counts = inTotals ? insertion.counts() : Counts.NONE;
        created += inTotals ? 1 : 0;
        shared.add(counts.visitors(), counts.rows(), Set.of(), insertion.tags());
    }
}
