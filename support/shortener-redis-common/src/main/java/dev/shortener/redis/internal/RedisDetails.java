package dev.shortener.redis.internal;

import dev.shortener.store.DetailRepository;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The detail on Redis. */
final class RedisDetails implements DetailRepository {

    private final Partitions partitions;

    RedisDetails(Partitions partitions) {
        this.partitions = partitions;
    }

    @Override
    public List<Found> read(int index, List<Stretch> stretches, int maxBytes, Instant now) {
        Partition partition = partitions.all().get(index);
        ScriptCall call = partition.call(Lua.DETAIL_READ).at(now).with("max_bytes", maxBytes);
        List<Object> written = new ArrayList<>();
        for (Stretch stretch : stretches) {
            call.keys(partition.detailKeys(stretch.scope()));
            written.add(List.of(
                    RowFormat.letterOf(stretch.scope().kind()),
                    RowFormat.numberOf(stretch.from()),
                    RowFormat.numberOf(stretch.to())));
        }
        return call.with("stretches", written)
                .run()
                .map(found -> new Found(
                        found.get(0).bytes(),
                        byDay(found.get(2), ScriptReply::bytes),
                        found.get(1).number() == 1));
    }

    @Override
    public List<Boolean> rewrite(int index, List<Rewrite> rewrites, LocalDate keptFrom, Instant now) {
        Partition partition = partitions.all().get(index);
        ScriptCall call = partition.callWithIndexes(Lua.DETAIL_REWRITE).key(partition.key(KeyName.DETAIL_SIZES));
        List<Object> written = new ArrayList<>();
        for (Rewrite rewrite : rewrites) {
            call.keys(partition.detailKeys(rewrite.scope()));
            written.add(List.of(
                    RowFormat.letterOf(rewrite.scope().kind()),
                    rewrite.scope().name(),
                    rewrite.expectedLog(),
                    rewrite.log(),
                    rewrite.firstDay() == null ? false : (Object) RowFormat.numberOf(rewrite.firstDay()),
                    RowFormat.byDay(rewrite.days(), bytes -> bytes),
                    RowFormat.byDay(rewrite.growth(), String::valueOf)));
        }
        return call.at(now)
                .with("kept_from", RowFormat.numberOf(keptFrom))
                .with("rewrites", written)
                .run()
                .letters("DV", List.of(true, false));
    }

    @Override
    public List<Scope> due(int partition, LocalDate keptFrom, int limit) {
        String before = "(" + RowFormat.numberOf(keptFrom);
        return partitions
                .all()
                .get(partition)
                .range(KeyName.DETAIL_BY_AGE, "-inf", before, "BYSCORE", "LIMIT", "0", "" + limit)
                .map(scope -> RowFormat.readScope(scope.text()));
    }

    @Override
    public Map<LocalDate, Long> sizes(int index) {
        Partition partition = partitions.all().get(index);
        return byDay(
                partition
                        .call(Lua.HASH_READ)
                        .key(partition.key(KeyName.DETAIL_SIZES))
                        .run(),
                ScriptReply::number);
    }

    private static <T> SortedMap<LocalDate, T> byDay(ScriptReply pairs, Function<ScriptReply, T> reader) {
        SortedMap<LocalDate, T> days = new TreeMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            days.put(RowFormat.dayOf(pairs.get(i).number()), reader.apply(pairs.get(i + 1)));
        }
        return days;
    }
}
