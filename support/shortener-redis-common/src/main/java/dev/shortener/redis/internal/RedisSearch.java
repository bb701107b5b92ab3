package dev.shortener.redis.internal;

import dev.shortener.store.Position;
import dev.shortener.store.SearchRepository;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search on Redis. A script must be given every key that it touches, so a walk has one script list positions, and
 * another look at those links. Each takes about a millisecond, and visits are served between them.
 */
final class RedisSearch implements SearchRepository {

    private static final int POSITIONS_PER_SCRIPT = 1000;
    private static final int LINKS_PER_SCRIPT = 250;

    private final Partitions partitions;
    private final FormatGuard guard;
    private final IndexBuild build;

    RedisSearch(Partitions partitions, LinkFinder finder, FormatGuard guard) {
        this.partitions = partitions;
        this.guard = guard;
        this.build = new IndexBuild(partitions, finder);
    }

    @Override
    public Hits walk(Walk walk, Instant now) {
        // Links are spread evenly, so twice a partition's share is nearly always enough of each.
        int each = Math.min(
                Math.min(walk.reach(), POSITIONS_PER_SCRIPT),
                2 * walk.reach() / partitions.all().size() + 16);
        boolean mayBeIndexed = guard.hasFormat2();
        Map<Partition, IndexRange> ranges = new LinkedHashMap<>();
        partitions
                .all()
                .forEach(partition -> ranges.put(
                        partition,
                        IndexRange.read(
                                partition, mayBeIndexed ? walk.term() : null, walk.after(), walk.oldestFirst(), each)));
        boolean indexed = mayBeIndexed && ranges.values().stream().allMatch(IndexRange::isIndexed);

        // The positions are complete up to the first place where a partition may have more.
        Position end = Stream.concat(
                        ranges.values().stream()
                                .map(IndexRange::positions)
                                .filter(some -> some.size() == each)
                                .map(some -> some.get(each - 1)),
                        ranges.values().stream()
                                .flatMap(range -> range.positions().stream())
                                .sorted(walk.order())
                                .skip(walk.reach() - 1L)
                                .limit(1))
                .min(walk.order())
                .orElse(null);

        List<Hit> hits = new ArrayList<>();
        ranges.forEach((partition, range) -> {
            List<Position> within = range.positions().stream()
                    .takeWhile(position -> end == null || walk.order().compare(position, end) <= 0)
                    .toList();
            for (int done = 0; done < within.size(); ) {
                List<Position> slice = within.subList(done, Math.min(within.size(), done + LINKS_PER_SCRIPT));
                done += match(partition, slice, indexed ? walk.words() : List.of(), now, hits);
            }
        });
        hits.sort(Comparator.comparing(Hit::position, walk.order()));
        return hits.size() > walk.limit()
                ? new Hits(
                        hits.subList(0, walk.limit()),
                        hits.get(walk.limit() - 1).position(),
                        indexed)
                : new Hits(hits, end, indexed);
    }

    @Override
    public List<Rank> ranking(@Nullable Rank after, boolean fewestFirst, int limit) {
        List<Rank> ranks = new ArrayList<>();
        for (Partition partition : partitions.all()) {
            ranks.addAll(Ranking.ranksIn(partition
                    .call(Lua.RANKING_RANGE)
                    .key(partition.key(KeyName.RANKING))
                    .with("visitors", after != null ? Long.toString(after.visitors()) : fewestFirst ? "0" : "inf")
                    .with("code", after == null ? "" : after.code().key())
                    .with("fewest_first", fewestFirst)
                    .with("limit", limit)
                    .run()));
        }
        return ranks.stream()
                .sorted(fewestFirst ? Rank.ORDER.reversed() : Rank.ORDER)
                .limit(limit)
                .toList();
    }

    /** Release 1.0.0 does not keep the index, so there is none while it may be sharing the store. */
    @Override
    public boolean buildIndex(int limit, Instant now) {
        return guard.hasFormat2() && build.run(limit, now);
    }

    /** Adds the hits among the first of these positions, and returns how many it looked at. */
    private static int match(
            Partition partition, List<Position> positions, List<String> words, Instant now, List<Hit> hits) {
        ScriptCall call = partition
                .call(Lua.INDEX_MATCH)
                .at(now)
                .with("words", words)
                .with("code_at", partition.key(KeyName.LINK).length + 1);
        positions.forEach(
                position -> call.key(partition.key(KeyName.LINK, position.code().key())));
        ScriptReply reply = call.run();
        for (int i = 1; i < reply.size(); i++) {
            ScriptReply found = reply.get(i);
            Position position = positions.get((int) found.get(0).number());
            // Until a sweep, the indexes also list removed links, and a newer link may have taken such a code.
            if (found.get(1).text().equals(LinkFormat.micros(position.created()))) {
                hits.add(new Hit(position, found.get(2).number(), found.get(3).number() == 1));
            }
        }
        return (int) reply.get(0).number();
    }
}
