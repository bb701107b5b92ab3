package dev.shortener.embedded;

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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records on SQLite. */
final class SqliteRecords implements RecordRepository {
    private final Database database;

    SqliteRecords(Database database) {
        this.database = database;
    }

    @Override
    public List<StoredRecord> insert(List<StoredRecord> records, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            List<StoredRecord> holders = new ArrayList<>();
            for (StoredRecord record : records) {
                Optional<StoredRecord> first = table.find(record.kind(), record.name());
                if (first.isEmpty()) {
                    table.put(record);
                }
                holders.add(first.orElse(record));
            }
            return holders;
        });
    }

    @Override
    public Map<String, StoredRecord> find(String kind, List<String> names, Instant now) {
        return database.read(sql -> {
            RecordTable table = table(sql, now);
            Map<String, StoredRecord> found = new HashMap<>();
            names.forEach(name -> table.find(kind, name).ifPresent(record -> found.put(name, record)));
            return found;
        });
    }

    @Override
    public Written replace(StoredRecord record, String expectedVersion, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            StoredRecord stored = table.find(record.kind(), record.name()).orElse(null);
            if (stored == null) {
                return Written.GONE;
            }
            if (!stored.version().equals(expectedVersion)) {
                return stored.version().equals(record.version()) ? Written.DONE : Written.CHANGED;
            }
            table.put(record);
            return Written.DONE;
        });
    }

    @Override
    public Written delete(String kind, String name, String expectedVersion, Instant now) {
        return database.write(sql -> {
            RecordTable table = table(sql, now);
            StoredRecord stored = table.find(kind, name).orElse(null);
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
        int version = database.version();
        if (!RecordTable.existsIn(version)) {
            throw new StoreUnavailableException(
                    sql.file() + " has format " + version + ", which holds no records. Upgrade it.");
        }
        return new RecordTable(sql, now);
    }
}
