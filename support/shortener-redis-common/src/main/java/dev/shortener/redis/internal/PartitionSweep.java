package dev.shortener.redis.internal;

import dev.shortener.code.Code;
import java.time.Instant;
import java.util.List;

/**
 * One sweep of a partition. It reclaims what a TTL cannot: the index entries of expired links and lapsed records, and
 * old hourly views. A script must be given every key that it touches, so one script lists the work and others do it.
 */
final class PartitionSweep {
    private static final int SLICE = 100;

    private final Partition partition;
    private final Instant now;

    PartitionSweep(Partition partition, Instant now) {
        this.partition = partition;
        this.now = now;
    }

    /** Reclaims up to {@code limit} things of each kind, and tells whether more may be waiting. */
    boolean run(int limit) {
        for (int left = limit; left > 0; left -= SLICE) {
            int size = Math.min(left, SLICE);
            ScriptReply due = partition
                    .callWithIndexes(Lua.DUE)
                    .key(partition.key(KeyName.RECORDS_BY_LAPSE))
                    .at(now)
                    .with("limit", size)
                    .run();
            List<String> positions = due.get(0).map(ScriptReply::text);
            List<String> entries = due.get(1).map(ScriptReply::text);
            List<String> records = due.get(2).map(ScriptReply::text);
            if (!records.isEmpty()) {
                partition.callWithRecords(Lua.SWEEP_RECORDS, records).at(now).run();
            }
            if (!positions.isEmpty()) {
                sweepLinks(positions);
            }
            int done = 0;
            while (done < entries.size()) {
                done += sweepHours(entries.subList(done, entries.size()));
            }
            if (positions.size() < size && entries.size() < size && records.size() < size) {
                return false;
            }
        }
        return true;
    }

    private void sweepLinks(List<String> positions) {
        ScriptCall call = partition.callWithIndexes(Lua.SWEEP_LINKS).at(now);
        for (String position : positions) {
            Code code = LinkFormat.readPosition(position).code();
            call.keys(partition.linkKeys(code));
        }
        call.keys(partition.indexKeys()).with("positions", positions).run();
    }

    /**
     * Drops the old hours of the scopes in these entries of the hour queue, and returns how many entries the script
     * handled. An entry is the time when it is due, a comma, and a scope.
     */
    private int sweepHours(List<String> entries) {
        ScriptCall call = partition.callWithIndexes(Lua.SWEEP_HOURS).at(now);
        for (String entry : entries) {
            call.key(partition
                    .scopeKeys(RowFormat.readScope(entry.substring(entry.indexOf(',') + 1)))
                    .get(1));
        }
        return (int) call.with("entries", entries).run().number();
    }
}
