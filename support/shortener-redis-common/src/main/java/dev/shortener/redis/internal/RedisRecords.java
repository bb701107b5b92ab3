package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shortener.StoreUnavailableException;
import dev.shortener.internal.Slices;
import dev.shortener.internal.Text;
import dev.shortener.store.Page;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records on Redis. Each is a string in the partition of its id, and is listed in that partition's record indexes. */
final class RedisRecords implements RecordRepository {

    private static final int SLICE = 256;

    private final Partitions partitions;
    private final FormatGuard guard;

    RedisRecords(Partitions partitions, FormatGuard guard) {
        this.partitions = partitions;
        this.guard = guard;
    }

    @Override
    public List<StoredRecord> insert(List<StoredRecord> records, Instant now) {
        requireAvailable();
        Map<Partition, Iterator<StoredRecord>> holders = new HashMap<>();
        partitions.groupRecords(records, RecordFormat::id).forEach((partition, group) -> {
            List<StoredRecord> results =
                    Slices.map(group, SLICE, slice -> insertFirst(Lua.RECORD_INSERT, partition, slice, now));
            holders.put(partition, results.iterator());
        });
        List<StoredRecord> inOrder = new ArrayList<>(records.size());
        for (StoredRecord record : records) {
            inOrder.add(requireNonNull(holders.get(partitions.ofRecord(RecordFormat.id(record))))
                    .next());
        }
        return inOrder;
    }

    @Override
    public StoredRecord insertEvenIfFull(StoredRecord record, Instant now) {
        requireAvailable();
        Partition partition = partitions.ofRecord(RecordFormat.id(record));
        return insertFirst(Lua.RECORD_INSERT_EVEN_IF_FULL, partition, List.of(record), now)
                .get(0);
    }

    @Override
    public Map<String, StoredRecord> find(String kind, List<String> names, Instant now) {
        requireAvailable();
        Map<String, StoredRecord> found = new HashMap<>();
        partitions.groupRecords(names, name -> RecordFormat.id(kind, name)).forEach((partition, group) -> {
            List<byte[]> values = Slices.map(group, SLICE, slice -> findFirst(partition, kind, slice, now));
            for (int i = 0; i < group.size(); i++) {
                if (values.get(i).length > 0) {
                    found.put(group.get(i), RecordFormat.read(kind, group.get(i), values.get(i)));
                }
            }
        });
        return found;
    }

    @Override
    public Written replace(StoredRecord record, String expectedVersion, Instant now) {
        return change(RecordFormat.id(record), expectedVersion, RecordFormat.write(record), now);
    }

    @Override
    public Written delete(String kind, String name, String expectedVersion, Instant now) {
        return change(RecordFormat.id(kind, name), expectedVersion, null, now);
    }

    @Override
    public Page<StoredRecord, String> page(String kind, @Nullable String after, int limit, Instant now) {
        requireAvailable();
        String start = "(" + RecordFormat.id(kind, requireNonNullElse(after, ""));
        String end = "(" + RecordFormat.endOf(kind);
        String oneMore = Integer.toString(limit + 1);
        List<String> next = new ArrayList<>();
        for (Partition partition : partitions.all()) {
            next.addAll(partition
                    .range(KeyName.RECORDS, start, end, "BYLEX", "LIMIT", "0", oneMore)
                    .map(id -> RecordFormat.nameIn(id.text())));
        }
        next.sort(Text.BYTE_ORDER);
        List<String> names = next.subList(0, Math.min(limit, next.size()));

        // Until a sweep, the index also lists records that have lapsed.
        Map<String, StoredRecord> found = find(kind, names, now);
        return new Page<>(
                names.stream().map(found::get).filter(Objects::nonNull).toList(),
                next.size() > limit ? names.get(limit - 1) : null);
    }

    /** Inserts as many of the records as one script answers for, and returns the record that holds each name. */
    private static List<StoredRecord> insertFirst(
            Script script, Partition partition, List<StoredRecord> records, Instant now) {
        List<String> ids = records.stream().map(RecordFormat::id).toList();
        ScriptReply values = partition
                .callWithRecords(script, ids)
                .at(now)
                .with("records", records.stream().map(RecordFormat::write).toList())
                .run();
        List<StoredRecord> holders = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            StoredRecord offered = records.get(i);
            byte[] earlier = values.get(i).bytes();
            holders.add(earlier.length == 0 ? offered : RecordFormat.read(offered.kind(), offered.name(), earlier));
        }
        return holders;
    }

    /** Reads the values of as many of the names as one script answers for. An absent record's is empty. */
    private static List<byte[]> findFirst(Partition partition, String kind, List<String> names, Instant now) {
        List<String> ids =
                names.stream().map(name -> RecordFormat.id(kind, name)).toList();
        return partition.callWithRecords(Lua.RECORD_FIND, ids).at(now).run().map(ScriptReply::bytes);
    }

    private Written change(String id, String expectedVersion, @Nullable Map<String, Object> record, Instant now) {
        requireAvailable();
        return partitions
                .ofRecord(id)
                .callWithRecords(Lua.RECORD_CHANGE, List.of(id))
                .at(now)
                .with("expected", expectedVersion)
                .with("record", record)
                .run()
                .written();
    }

    /** A caller may have kept this repository from before the data went back to an older format. */
    private void requireAvailable() {
        if (!guard.hasFormat2()) {
            throw new StoreUnavailableException(
                    "The data in Redis has format " + guard.version() + ", which holds no records. Upgrade it.");
        }
    }
}
