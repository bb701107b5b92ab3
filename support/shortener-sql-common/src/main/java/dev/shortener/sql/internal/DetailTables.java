package dev.shortener.sql.internal;

import dev.shortener.store.DetailRepository.Found;
import dev.shortener.store.DetailRepository.Rewrite;
import dev.shortener.store.DetailRepository.Stretch;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Some scopes' rows in {@code detail_logs} and {@code detail_days}. Their logs are read together, at the start. */
final class DetailTables {

    /** A row of {@code detail_logs}. Its first day is the oldest in the log or in the scope's days. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Log(long scope, long firstDay, byte[] bytes) {}

    private final Sql sql;
    private final Map<Long, Log> logs = new HashMap<>();
    private final Map<Long, Log> appended = new LinkedHashMap<>();

    DetailTables(Sql sql, Collection<ScopeRow> scopes) {
        this.sql = sql;
        sql.listIn(
                        "SELECT scope, first_day, log FROM {detail_logs} WHERE scope IN (?*)",
                        row -> new Log(row.getLong(1), row.getLong(2), row.getBytes(3)),
                        scopes.stream().map(ScopeRow::id).toList())
                .forEach(log -> logs.put(log.scope(), log));
    }

    static void grow(Sql sql, Map<LocalDate, Long> growth) {
        sql.runEach("""
                INSERT INTO {detail_sizes} (day, bytes) VALUES (?, ?)
                ON CONFLICT (day) DO UPDATE SET bytes = {detail_sizes}.bytes + excluded.bytes""", growth.entrySet(), each -> Sql.row(each.getKey().toEpochDay(), each.getValue()));
    }

    /** Those of the scopes that have any day. */
    Set<Long> withDays() {
        return Set.copyOf(sql.listIn(
                "SELECT scope FROM {detail_logs} l WHERE scope IN (?*)"
                        + " AND (SELECT min(day) FROM {detail_days} d WHERE d.scope = l.scope) IS NOT NULL",
                row -> row.getLong(1),
                logs.keySet()));
    }

    byte[] log(long scope) {
        Log log = logs.get(scope);
        return log == null ? new byte[0] : log.bytes();
    }

    /** Returns the length of the log. */
    int append(long scope, byte[] more, LocalDate firstDay) {
        Log old = logs.getOrDefault(scope, new Log(scope, firstDay.toEpochDay(), new byte[0]));
        byte[] longer = ByteBuffer.allocate(old.bytes().length + more.length)
                .put(old.bytes())
                .put(more)
                .array();
        Log log = new Log(scope, old.firstDay(), longer);
        logs.put(scope, log);
        appended.put(scope, log);
        return longer.length;
    }

    /** It leaves the {@code first_day} of a row alone, since writing that would write its index too. */
    void saveAppended() {
        save(appended.values(), "");
    }

    /** Asks for the days' lengths first, so that no more is fetched than is wanted. */
    Found read(long scope, Stretch stretch, int maxBytes) {
        String days = " FROM {detail_days} WHERE scope = ? AND day BETWEEN ? AND ? ORDER BY day";
        long from = stretch.from().toEpochDay();
        Iterator<Map.Entry<Long, Integer>> lengths = sql.list(
                        "SELECT day, octet_length(bytes)" + days,
                        row -> Map.entry(row.getLong(1), row.getInt(2)),
                        scope,
                        from,
                        stretch.to().toEpochDay())
                .iterator();
        long last = from - 1;
        for (int left = maxBytes; left > 0 && lengths.hasNext(); ) {
            Map.Entry<Long, Integer> day = lengths.next();
            last = day.getKey();
            left -= day.getValue();
        }
        SortedMap<LocalDate, byte[]> read = new TreeMap<>();
        sql.list("SELECT day, bytes" + days, row -> Map.entry(row.getLong(1), row.getBytes(2)), scope, from, last)
                .forEach(day -> read.put(LocalDate.ofEpochDay(day.getKey()), day.getValue()));
        return new Found(log(scope), read, lengths.hasNext());
    }

    boolean rewrite(long scope, Rewrite rewrite, LocalDate keptFrom) {
        if (!Arrays.equals(log(scope), rewrite.expectedLog())) {
            return false;
        }
        sql.runEach(
                "INSERT INTO {detail_days} (scope, day, bytes) VALUES (?, ?, ?)"
                        + " ON CONFLICT (scope, day) DO UPDATE SET bytes = excluded.bytes",
                rewrite.days().entrySet(),
                day -> Sql.row(scope, day.getKey().toEpochDay(), day.getValue()));
        sql.run("DELETE FROM {detail_days} WHERE scope = ? AND day < ?", scope, keptFrom.toEpochDay());
        grow(sql, rewrite.growth());

        List<Long> oldest = sql.list(
                "SELECT day FROM {detail_days} WHERE scope = ? ORDER BY day LIMIT 1", row -> row.getLong(1), scope);
        Log log = Stream.concat(Stream.ofNullable(rewrite.firstDay()).map(LocalDate::toEpochDay), oldest.stream())
                .min(Comparator.naturalOrder())
                .map(firstDay -> new Log(scope, firstDay, rewrite.log()))
                .orElse(null);
        logs.compute(scope, (same, old) -> log);
        if (log == null) {
            sql.run("DELETE FROM {detail_logs} WHERE scope = ?", scope);
        } else {
            save(List.of(log), ", first_day = excluded.first_day");
        }
        return true;
    }

    private void save(Collection<Log> changed, String alsoSet) {
        sql.runEach(
                "INSERT INTO {detail_logs} (scope, first_day, log) VALUES (?, ?, ?)"
                        + " ON CONFLICT (scope) DO UPDATE SET log = excluded.log" + alsoSet,
                changed,
                log -> Sql.row(log.scope(), log.firstDay(), log.bytes()));
    }
}
