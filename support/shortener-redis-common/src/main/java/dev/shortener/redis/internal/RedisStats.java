package dev.shortener.redis.internal;

import dev.shortener.internal.Text;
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
import dev.shortener.store.VisitBatch;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Statistics on Redis. */
final class RedisStats implements StatsRepository {

    private final Partitions partitions;
    private final Ranking ranking;
    private final TimeSeries series;

    RedisStats(Partitions partitions, LinkFinder finder, TimeSeries series) {
        this.series = series;
        this.partitions = partitions;
        this.ranking = new Ranking(partitions, finder);
    }

    @Override
    public List<Verdict> count(VisitBatch batch, Instant now) {
        Partition partition = partitions.all().get(batch.partition());
        ScriptCall call = partition.callWithIndexes(Lua.COUNT).key(partition.key(KeyName.RECEIPT, batch.writer()));
        batch.tallies()
                .forEach(tally -> call.keys(partition.countingKeys(tally.code().key())));
        TagKeys tags = new TagKeys(partition, call);
        TallyArguments tallies = new TallyArguments();
        batch.tallies().forEach(tally -> tallies.add(tally, tags));

        return tallies.addTo(call).at(now).asBatch(batch.sequence()).run().verdicts();
    }

    @Override
    public List<Counts> read(List<Scope> scopes, Set<Dimension> dimensions, Instant now) {
        return new CountsReader(partitions, dimensions, now).read(scopes);
    }

    @Override
    public LinkTotals totals(Instant now) {
        long created = 0;
        long active = 0;
        for (Partition partition : partitions.all()) {
            ScriptReply totals = partition.callWithIndexes(Lua.TOTALS).at(now).run();
            created += totals.get(0).number();
            active += totals.get(1).number();
        }
        return new LinkTotals(created, active);
    }

    @Override
    public List<CountedLink> mostViewed(int limit, Instant now) {
        return ranking.top(limit, now);
    }

    @Override
    public void offerMostViewed(int limit, Instant now, Predicate<CountedLink> taker) {
        ranking.offer(limit, now, taker);
    }

    @Override
    public Page<RankedLink, String> ranking(RankingQuery query, Instant now) {
        return new PeriodRanking(partitions.all().get(query.partition()), query, now).read();
    }

    @Override
    public List<TagCount> tags(@Nullable String after, int limit) {
        String start = after == null ? "-" : "(" + after;
        List<Scope> tags = partitions.all().stream()
                .map(partition -> partition.range(KeyName.TAGS, start, "+", "BYLEX", "LIMIT", "0", "" + limit))
                .flatMap(names -> names.map(ScriptReply::text).stream())
                .distinct()
                .sorted(Text.BYTE_ORDER)
                .limit(limit)
                .map(Scope::tag)
                .toList();
        // Any time will do here, because a tag's number of visitors does not depend on it.
        List<Counts> counts = read(tags, Set.of(), Instant.EPOCH);
        return IntStream.range(0, tags.size())
                .mapToObj(i -> new TagCount(tags.get(i).name(), counts.get(i).visitors()))
                .toList();
    }

    @Override
    public void removeTag(String tag) {
        for (Partition partition : partitions.all()) {
            partition
                    .call(Lua.TAG_DELETE)
                    .key(partition.key(KeyName.TAGS))
                    .keys(partition.scopeKeys(Scope.tag(tag)))
                    .key(partition.key(KeyName.TAG_DETAIL, tag))
                    .with("tag", tag)
                    .run();
        }
    }

    /** Writes all of the counts to the first partition. That is enough, because readers add up the partitions. */
    @Override
    public void restore(Scope scope, Counts counts, long links, Instant now) {
        if (scope.kind() == Scope.Kind.LINK) {
            throw new IllegalArgumentException("A link's numbers come with its insertion");
        }
        Partition partition = partitions.all().get(0);
        ScriptCall call = partition.callWithIndexes(Lua.RESTORE).at(now);
        if (scope.kind() == Scope.Kind.TAG) {
            call.with("tag", new TagKeys(partition, call).declare(scope.name()));
        }
        series.report(call.with("counts", RowFormat.write(counts.visitors(), counts.rows()))
                .with("links", links)
                .with("series", series.ofBackup(scope, counts.rows()))
                .run());
    }
}
