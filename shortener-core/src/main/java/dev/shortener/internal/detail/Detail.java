package dev.shortener.internal.detail;

import dev.shortener.stats.Combination;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One scope's visits by day and combination. Not thread-safe.
 *
 * <p>Stored, it is a run of rows in any order, and the same day and combination can come more than once. A row begins
 * with twice its day's number, plus 1 for a single visit, or plus 2 if a count follows. Then comes the combination.
 * A 0 begins a stamp of eight bytes instead, which says nothing.
 */
public final class Detail {

    /** Takes rows one at a time. */
    public interface RowTaker {
        void take(LocalDate day, Combination who, long count);
    }

    private final NavigableMap<LocalDate, Map<Combination, Long>> days = new TreeMap<>();

    static Detail of(byte[] stored) {
        Detail detail = new Detail();
        read(stored, detail::add);
        return detail;
    }

    static void read(byte[] stored, RowTaker taker) {
        for (ByteReader in = new ByteReader(stored); in.hasMore(); ) {
            long head = in.number();
            if (head == 0) {
                in.fixed();
            } else {
                long count = head % 2 == 1 ? 1 : in.number();
                taker.take(DetailFormat.dayOf((head - 1) / 2), DetailFormat.readCombination(in), count);
            }
        }
    }

    public void add(LocalDate day, Combination who, long count) {
        on(day).merge(who, count, Long::sum);
    }

    /** The days themselves, not a copy. */
    public NavigableMap<LocalDate, Map<Combination, Long>> days() {
        return days;
    }

    public @Nullable LocalDate firstDay() {
        return days.isEmpty() ? null : days.firstKey();
    }

    public void forEach(RowTaker taker) {
        days.forEach((day, rows) -> rows.forEach((who, count) -> taker.take(day, who, count)));
    }

    /** The stored form. The bytes of each day are added to {@code sizes}. */
    public byte[] toBytes(Map<LocalDate, Long> sizes) {
        ByteWriter out = new ByteWriter();
        days.forEach((day, rows) -> {
            byte[] bytes = toBytes(day, rows);
            sizes.merge(day, (long) bytes.length, Long::sum);
            out.raw(bytes);
        });
        return out.toBytes();
    }

    static byte[] toBytes(LocalDate day, Map<Combination, Long> rows) {
        ByteWriter out = new ByteWriter();
        long head = 2 * DetailFormat.numberOf(day);
        rows.forEach((who, count) -> DetailFormat.write(
                who, count == 1 ? out.number(head + 1) : out.number(head + 2).number(count)));
        return out.toBytes();
    }

    /** Makes a log differ from every earlier one, so that a store can tell from the log alone that nothing has changed. */
    static byte[] stamped(byte[] log) {
        return new ByteWriter()
                .number(0)
                .fixed(ThreadLocalRandom.current().nextLong())
                .raw(log)
                .toBytes();
    }

    Map<Combination, Long> on(LocalDate day) {
        return days.computeIfAbsent(day, absent -> new LinkedHashMap<>());
    }
}
