package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.internal.SharedRows;
import dev.shortener.store.Row;
import dev.shortener.store.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a batch's tallies into the arguments of {@code count.lua}. All instances share Redis's one thread, so as much
 * as possible is worked out here: equal counts are sent only once, and the sum for the whole service is sent
 * ready-made.
 */
final class TallyArguments {
    /** The counts of a tally, as a key by which equal ones are found. */
    private record Counted(long visitors, Map<Row, Long> rows) {}

    private static final class Use {
        private final int index;
        private long times;

        Use(int index) {
            this.index = index;
        }
    }

    private final List<Object> fields = new ArrayList<>();
    private final List<byte[]> addresses = new ArrayList<>();
    private final Map<Counted, Use> uses = new LinkedHashMap<>();

    void add(Tally tally, TagKeys tags) {
        Use use =
                uses.computeIfAbsent(new Counted(tally.visitors(), tally.rows()), counted -> new Use(uses.size() + 1));
        use.times++;
        addresses.addAll(RowFormat.write(tally.addresses()));
        fields.add(tally.code().key());
        fields.add(requireNonNullElse(tally.version(), false));
        fields.add(use.index);
        fields.add(addresses.size());
        fields.add(requireNonNullElse(tags.declare(tally.tags()), false));
    }

    ScriptCall addTo(ScriptCall call) {
        List<Object> counts = new ArrayList<>(uses.size());
        Map<Row, Long> allRows = new LinkedHashMap<>();
        long allVisitors = 0;
        for (Map.Entry<Counted, Use> entry : uses.entrySet()) {
            Counted counted = entry.getKey();
            long times = entry.getValue().times;
            counts.add(RowFormat.writeForLink(counted.visitors(), counted.rows()));
            counted.rows().forEach((row, count) -> allRows.merge(row, times * count, Long::sum));
            allVisitors += times * counted.visitors();
        }
        return call.with("tallies", fields)
                .with("counts", counts)
                .with("addresses", addresses)
                .with("total", RowFormat.write(allVisitors, SharedRows.of(allRows)));
    }
}
