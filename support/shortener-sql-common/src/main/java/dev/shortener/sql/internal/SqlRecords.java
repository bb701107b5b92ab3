package dev.shortener.sql.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shortener.StoreUnavailableException;
import dev.shortener.store.Page;
import dev.shortener.store.RecordRepository;
import dev.shortener.store.StoredRecord;
import dev.shortener.store.UrlRepository.Written;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records in SQL. */
final class SqlRecords implements RecordRepository {
    private final Transactions database;

    SqlRecords(Transactions database) {
        this.database = database;
    }

    @Override
    public List<StoredRecord> insert(List<StoredRecord> records, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            Map<String, Map<String, StoredRecord>> byKind = new HashMap<>();
            records.stream()
                    .collect(Collectors.groupingBy(
                            StoredRecord::kind, Collectors.mapping(StoredRecord::name, Collectors.toList())))
                    .forEach((kind, names) -> byKind.put(kind, table.find(kind, names)));
            List<StoredRecord> holders = new ArrayList<>();
            List<StoredRecord> fresh = new ArrayList<>();
            for (StoredRecord record : records) {
                StoredRecord first = requireNonNull(byKind.get(record.kind())).putIfAbsent(record.name(), record);
                if (first == null) {
                    fresh.add(record);
                }
                holders.add(requireNonNullElse(first, record));
            }
            table.put(fresh);
            return holders;
        });
    }

    @Override
    public Map<String, StoredRecord> find(String kind, List<String> names, Instant now) {
        return database.read(sql -> table(sql, now).find(kind, names));
    }

    @Override
    public Written replace(StoredRecord record, String expectedVersion, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            StoredRecord stored =
                    table.find(record.kind(), List.of(record.name())).get(record.name());
            if (stored == null) {
                return Written.GONE;
            }
            if (!stored.version().equals(expectedVersion)) {
                return stored.version().equals(record.version()) ? Written.DONE : Written.CHANGED;
            }
            table.put(List.of(record));
            return Written.DONE;
        });
    }

    @Override
    public Written delete(String kind, String name, String expectedVersion, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            StoredRecord stored = table.find(kind, List.of(name)).get(name);
            if (stored == null) {
                return Written.GONE;
            }
            if (!stored.version().equals(expectedVersion)) {
                return Written.CHANGED;
            }
            table.delete(kind, name);
            return Written.DONE;
        });
    }

    @Override
    public Page<StoredRecord, String> page(String kind, @Nullable String after, int limit, Instant now) {
        return database.read(sql -> table(sql, now).page(kind, after, limit));
    }

    /** A caller may have kept this repository from before the file was replaced by one of an older format. */
    private RecordTable table(Sql sql, Instant now) {
        if (!database.hasAllTables()) {
            throw new StoreUnavailableException("The store has format 1, which holds no records. Upgrade it.");
        }
        return new RecordTable(sql, now);
    }
}
