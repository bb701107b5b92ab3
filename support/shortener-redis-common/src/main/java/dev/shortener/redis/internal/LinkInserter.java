package dev.shortener.redis.internal;

import dev.shortener.internal.Slices;
import dev.shortener.store.Counts;
import dev.shortener.store.Insertion;
import dev.shortener.store.Insertion.Option;
import dev.shortener.store.Scope;
import dev.shortener.store.UrlRepository.Inserted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stores new links. One script takes only as many as Redis handles in a few milliseconds, since it blocks all other
 * calls.
 */
final class LinkInserter {
    /** The estimated cost that one script may have, in microseconds of Redis's time. */
    private static final int BUDGET = 3000;

    private static final List<Inserted> RESULTS = List.of(Inserted.STORED, Inserted.TAKEN, Inserted.BURIED);

    private LinkInserter() {}

    static List<Inserted> insert(
            Partition partition, List<Insertion> insertions, TimeSeries series, boolean mayIndex, Instant now) {
        return Slices.map(
                insertions, insertions.size(), rest -> run(partition, affordable(rest), series, mayIndex, now));
    }

    private static List<Insertion> affordable(List<Insertion> insertions) {
        int count = 0;
        for (int cost = 0; count < insertions.size() && cost < BUDGET; count++) {
            Insertion next = insertions.get(count);
            int scopes = 2 + next.tags().size();
            cost += 25
                    + next.link().target().value().length() / 200
                    + scopes * (4 + next.counts().rows().size());
        }
        return insertions.subList(0, count);
    }

    private static List<Inserted> run(
            Partition partition, List<Insertion> insertions, TimeSeries series, boolean mayIndex, Instant now) {
        ScriptCall call = partition.callWithIndexes(Lua.INSERT).at(now);
        insertions.forEach(
                insertion -> call.keys(partition.linkKeys(insertion.link().code())));
        TagKeys tags = new TagKeys(partition, call);
        List<Object> written = new ArrayList<>(insertions.size());
        insertions.forEach(insertion -> written.add(write(insertion, tags, series)));
        ScriptReply reply = call.keys(partition.indexKeys())
                .with("insertions", written)
                .with("may_index", mayIndex)
                .run();
        series.report(reply.get(1));
        return reply.get(0).letters("STB", RESULTS);
    }

    private static Map<String, Object> write(Insertion insertion, TagKeys tagKeys, TimeSeries series) {
        Map<String, Object> written = new HashMap<>();
        written.put("link", LinkFormat.write(insertion.link(), insertion.tombstone()));
        for (Option option : insertion.options()) {
            written.put(nameOf(option), true);
        }
        List<Object> tags = tagKeys.declare(insertion.tags());
        if (tags != null) {
            written.put("tags", tags);
        }

        Counts counts = insertion.counts();
        if (counts.visitors() > 0 || !counts.rows().isEmpty()) {
            written.put("counts", RowFormat.writeForLink(counts.visitors(), counts.rows()));
            written.put("series", series.ofBackup(Scope.link(insertion.link().code()), counts.rows()));
            if (insertion.options().contains(Option.IN_TOTALS)) {
                written.put("total_series", series.ofBackup(Scope.SERVICE, counts.rows()));
            }
        }
        return written;
    }

    private static String nameOf(Option option) {
        return switch (option) {
            case IN_TOTALS -> "in_totals";
            case OVER_TOMBSTONES -> "over_tombstones";
            case BESIDE_TWINS -> "beside_twins";
        };
    }
}
