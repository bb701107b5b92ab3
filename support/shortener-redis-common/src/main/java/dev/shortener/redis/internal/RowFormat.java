package dev.shortener.redis.internal;

import dev.shortener.internal.CommonNames;
import dev.shortener.internal.SharedRows;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Statistics rows and scopes as Redis holds them. An hour is the minute since 1970 at which it began. A day is its
 * distance in days from {@link #DAY_ZERO}; a small hash stores that number in three bytes for 11 years either way, and
 * in four beyond. Any other row is its dimension's symbol and its name.
 */
final class RowFormat {
    private static final long DAY_ZERO = LocalDate.of(2026, 1, 1).toEpochDay();
    private static final Map<Row, String> SHORT_FORMS = new HashMap<>();
    private static final Map<String, Row> COMMON_ROWS = new HashMap<>();

    static {
        for (Dimension dimension : Dimension.values()) {
            List<String> names = CommonNames.of(dimension);
            for (int i = 0; i < names.size(); i++) {
                Row row = new Row(dimension, names.get(i));
                String form = "" + dimension.symbol() + (char) (i + 1);
                SHORT_FORMS.put(row, form);
                COMMON_ROWS.put(form, row);
            }
        }
    }

    private RowFormat() {}

    /** Builds the argument that {@code prelude.lua} describes as {@code counts}. */
    static List<Object> write(long visitors, Map<Row, Long> rows) {
        MessagePack log = new MessagePack();
        List<Object> days = new ArrayList<>();
        List<Object> browsers = new ArrayList<>();
        rows.forEach((row, count) -> {
            switch (row.dimension()) {
                case DAY -> {
                    days.add(writeDay(row.name()));
                    days.add(count);
                }
                case HOUR -> log.add(Long.valueOf(row.name())).add(count);
                default -> log.add(write(row)).add(count);
            }
            if (row.dimension() == Dimension.BROWSER && !row.name().equals(Dimension.OTHER)) {
                browsers.add(row.name());
            }
        });
        return Arrays.asList(
                visitors, log.toBytes(), days.isEmpty() ? null : days, browsers.isEmpty() ? null : browsers);
    }

    /** As {@link #write}, for a link's counts, of which the service and the tags may get only some rows. */
    static List<Object> writeForLink(long visitors, Map<Row, Long> rows) {
        List<Object> counts = write(visitors, rows);
        Map<Row, Long> shared = SharedRows.of(rows);
        if (shared.size() == rows.size()) {
            return counts;
        }
        List<Object> withShared = new ArrayList<>(counts);
        withShared.add(write(visitors, shared).get(1));
        return withShared;
    }

    /** Reads a row of a dimension that this release knows. */
    static Row read(ScriptReply row) {
        if (row.isInteger()) {
            return new Row(Dimension.HOUR, Long.toString(row.number()));
        }
        String form = row.text();
        Row common = COMMON_ROWS.get(form);
        return common != null
                ? common
                : new Row(Dimension.ofSymbol(form.charAt(0)).orElseThrow(), form.substring(1));
    }

    static Row readDay(String field) {
        return new Row(Dimension.DAY, dayOf(Long.parseLong(field)).toString());
    }

    static LocalDate dayOf(long number) {
        return LocalDate.ofEpochDay(DAY_ZERO + number);
    }

    static long numberOf(LocalDate day) {
        return day.toEpochDay() - DAY_ZERO;
    }

    /** A flat list of each day's field and its value. */
    static <T> List<Object> byDay(Map<LocalDate, T> values, Function<T, Object> written) {
        List<Object> fields = new ArrayList<>();
        values.forEach((day, value) -> {
            fields.add(Long.toString(numberOf(day)));
            fields.add(written.apply(value));
        });
        return fields;
    }

    /** Address hashes as a HyperLogLog is given them. */
    static List<byte[]> write(Set<Long> addresses) {
        List<byte[]> written = new ArrayList<>(addresses.size());
        addresses.forEach(address ->
                written.add(ByteBuffer.allocate(Long.BYTES).putLong(address).array()));
        return written;
    }

    static String letterOf(Scope.Kind kind) {
        return switch (kind) {
            case LINK -> "l";
            case TAG -> "t";
            case SERVICE -> "s";
        };
    }

    /** Reads a scope that is written as its kind's letter and then its name. */
    static Scope readScope(String text) {
        Scope.Kind kind = Arrays.stream(Scope.Kind.values())
                .filter(each -> text.startsWith(letterOf(each)))
                .findFirst()
                .orElseThrow();
        return new Scope(kind, text.substring(1));
    }

    private static String write(Row row) {
        String form = SHORT_FORMS.get(row);
        return form != null ? form : row.dimension().symbol() + row.name();
    }

    private static String writeDay(String date) {
        return Long.toString(numberOf(LocalDate.parse(date)));
    }
}
