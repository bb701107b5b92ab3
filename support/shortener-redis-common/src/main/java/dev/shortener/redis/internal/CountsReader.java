package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import dev.shortener.internal.Slices;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the statistics of some scopes. A link's are in its own partition; those of the service and of a tag are summed
 * over all partitions.
 */
final class CountsReader {
    private static final int SLICE = 200;

    private final Partitions partitions;
    private final Set<Dimension> dimensions;
    private final Instant now;

    CountsReader(Partitions partitions, Set<Dimension> dimensions, Instant now) {
        this.partitions = partitions;
        this.dimensions = dimensions;
        this.now = now;
    }

    List<Counts> read(List<Scope> scopes) {
        List<Sum> sums = scopes.stream().map(Sum::new).toList();
        List<Sum> shared = sums.stream().filter(sum -> !sum.isLink()).toList();
        Map<Partition, List<Sum>> links =
                partitions.group(sums.stream().filter(Sum::isLink).toList(), sum -> Code.ofKey(sum.scope.name()));
        for (Partition partition : partitions.all()) {
            List<Sum> here = new ArrayList<>(shared);
            here.addAll(links.getOrDefault(partition, List.of()));
            List<ScriptReply> parts = Slices.map(here, SLICE, slice -> readFirst(partition, slice));
            for (int i = 0; i < here.size(); i++) {
                here.get(i).add(parts.get(i));
            }
        }
        return sums.stream().map(Sum::toCounts).toList();
    }

    private List<ScriptReply> readFirst(Partition partition, List<Sum> sums) {
        ScriptCall call = partition.call(Lua.READ).at(now);
        List<String> kinds = new ArrayList<>();
        for (Sum sum : sums) {
            kinds.add(RowFormat.letterOf(sum.scope.kind()));
            call.keys(partition.scopeKeys(sum.scope));
            switch (sum.scope.kind()) {
                case LINK -> call.key(partition.key(KeyName.LINK_UNIQUES, sum.scope.name()));
                case SERVICE -> call.key(partition.key(KeyName.SERVICE_UNIQUES));
                case TAG -> {}
            }
        }
        Map<String, Boolean> symbols = new HashMap<>();
        for (Dimension dimension : dimensions) {
            switch (dimension) {
                case DAY -> call.with("days", true);
                case HOUR -> call.with("hours", true);
                default -> symbols.put(String.valueOf(dimension.symbol()), true);
            }
        }
        return call.with("kinds", kinds).with("symbols", symbols).run().map(part -> part);
    }

    private static final class Sum {
        private final Scope scope;
        private final Map<Row, Long> rows = new HashMap<>();
        private final List<byte[]> uniques = new ArrayList<>();
        private long visitors;

        Sum(Scope scope) {
            this.scope = scope;
        }

        boolean isLink() {
            return scope.kind() == Scope.Kind.LINK;
        }

        void add(ScriptReply part) {
            if (part.size() == 0) {
                return;
            }
            visitors += part.get(0).number();
            uniques.add(part.get(1).bytes());
            ScriptReply pairs = part.get(2);
            for (int i = 0; i < pairs.size(); i += 2) {
                rows.merge(RowFormat.read(pairs.get(i)), pairs.get(i + 1).number(), Long::sum);
            }
            part.get(3).fields().forEach((day, count) -> rows.merge(RowFormat.readDay(day), count.number(), Long::sum));
        }

        Counts toCounts() {
            HyperLogLog union = new HyperLogLog();
            uniques.forEach(union::merge);
            return new Counts(visitors, union.estimate(), rows);
        }
    }
}
