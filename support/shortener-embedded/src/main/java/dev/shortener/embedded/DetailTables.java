package dev.shortener.embedded;

import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One scope's rows in {@code detail_logs} and {@code detail_days}. They go with its row in {@code scopes}. */
final class DetailTables {

    private final Sql sql;
    private final long scope;

    DetailTables(Sql sql, long scope) {
        this.sql = sql;
        this.scope = scope;
    }

    static void grow(Sql sql, Map<LocalDate, Long> growth) {
        growth.forEach((day, bytes) -> sql.update(
                "INSERT INTO detail_sizes VALUES (?, ?) ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes",
                day.toEpochDay(),
                bytes));
    }

    /** Returns the length of the log. It leaves {@code first_day} alone, since writing that would write its index too. */
    int append(byte[] more, LocalDate firstDay) {
        byte[] log = log();
        if (log.length == 0) {
            save(more, firstDay.toEpochDay());
        } else {
            byte[] longer = ByteBuffer.allocate(log.length + more.length)
                    .put(log)
                    .put(more)
                    .array();
            sql.update("UPDATE detail_logs SET log = ? WHERE scope = ?", longer, scope);
        }
        return log.length + more.length;
    }

    Found read(Stretch stretch, int maxBytes) {
        SortedMap<LocalDate, byte[]> days = new TreeMap<>();
        AtomicInteger left = new AtomicInteger(maxBytes);
        boolean hasMore = sql.offer(
                "SELECT day, bytes FROM detail_days WHERE scope = ? AND day BETWEEN ? AND ? ORDER BY day",
                row -> Map.entry(LocalDate.ofEpochDay(row.getLong(1)), row.getBytes(2)),
                (Map.Entry<LocalDate, byte[]> day) -> {
                    days.put(day.getKey(), day.getValue());
                    return left.addAndGet(-day.getValue().length) > 0;
                },
                scope,
                stretch.from().toEpochDay(),
                stretch.to().toEpochDay());
        return new Found(log(), days, hasMore);
    }

    boolean rewrite(Rewrite rewrite, LocalDate keptFrom) {
        if (!Arrays.equals(log(), rewrite.expectedLog())) {
            return false;
        }
        rewrite.days()
                .forEach((day, bytes) ->
                        sql.update("REPLACE INTO detail_days VALUES (?, ?, ?)", scope, day.toEpochDay(), bytes));
        sql.update("DELETE FROM detail_days WHERE scope = ? AND day < ?", scope, keptFrom.toEpochDay());
        grow(sql, rewrite.growth());
        Stream.concat(
                        Stream.ofNullable(rewrite.firstDay()).map(LocalDate::toEpochDay),
                        sql
                                .list(
                                        "SELECT day FROM detail_days WHERE scope = ? ORDER BY day LIMIT 1",
                                        row -> row.getLong(1),
                                        scope)
                                .stream())
                .min(Comparator.naturalOrder())
                .ifPresentOrElse(
                        firstDay -> save(rewrite.log(), firstDay),
                        () -> sql.update("DELETE FROM detail_logs WHERE scope = ?", scope));
        return true;
    }

    private byte[] log() {
        return sql.find("SELECT log FROM detail_logs WHERE scope = ?", row -> row.getBytes(1), scope)
                .orElse(new byte[0]);
    }

    private void save(byte[] log, long firstDay) {
        sql.update("REPLACE INTO detail_logs VALUES (?, ?, ?)", scope, firstDay, log);
    }
}
