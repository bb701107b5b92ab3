package dev.shortener.redis.internal;

import static java.util.Objects.requireNonNullElse;

import dev.shortener.StoreUnavailableException;
import dev.shortener.code.Code;
import dev.shortener.internal.DayRows;
import dev.shortener.internal.StoreWatch;
import dev.shortener.redis.RedisOptions;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.MetaRepository;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The option of writing views to RedisTimeSeries too. It makes the argument that {@code parts/series.lua} takes, which
 * is null while the option is off. Nothing here ever reads a series.
 */
final class TimeSeries {

    private static final System.Logger LOG = System.getLogger(RedisStore.class.getName());
    private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(1);

    /** The module refuses brackets and commas in a label, and reads the rest of these as part of a filter. */
    private static final Pattern UNFIT_FOR_A_LABEL = Pattern.compile("[%(),=!\"' ]");

    private final boolean on;
    private final String namespace;
    private final MetaRepository meta;
    private volatile long nextWarning = System.nanoTime();

    TimeSeries(RedisOptions options, MetaRepository meta) {
        this.on = options.hasTimeSeries();
        this.namespace = options.namespace().isEmpty() ? "default" : options.namespace();
        this.meta = meta;
    }

    /** @throws StoreUnavailableException if the option is on, and a server lacks the module */
    void requireModule(Partitions partitions) {
        for (Partition partition : on ? partitions.all() : List.<Partition>of()) {
            String problem = partition
                    .call(Lua.SERIES_CHECK)
                    .key(partition.key(KeyName.HEALTH))
                    .run()
                    .text();
            if (!problem.isEmpty()) {
                throw new StoreUnavailableException("redis.time-series needs the RedisTimeSeries module, which Redis 8"
                        + " includes, and the right to use it. Load it, or turn the setting off. Redis said: "
                        + problem);
            }
        }
    }

    /** A point for each hour. */
    @Nullable
    List<Object> ofVisits(Scope scope, Map<Row, Long> rows) {
        return isKeptFor(scope) ? argument(scope, hoursIn(rows)) : null;
    }

    /** A backup has hours for two days only, so the rest of each day's views are a point at the start of that day. */
    @Nullable
    List<Object> ofBackup(Scope scope, Map<Row, Long> rows) {
        if (!isKeptFor(scope)) {
            return null;
        }
        SortedMap<Instant, Long> points = hoursIn(rows);
        Map<LocalDate, Long> days = DayRows.of(new Counts(0, 0, rows));
        if (!days.isEmpty()) {
            ZoneId zone = StoreWatch.zoneOf(meta).orElse(ZoneOffset.UTC);
            points.forEach((hour, count) -> days.merge(LocalDate.ofInstant(hour, zone), -count, Long::sum));
            days.values().removeIf(rest -> rest <= 0);
            days.forEach((day, rest) -> points.merge(day.atStartOfDay(zone).toInstant(), rest, Long::sum));
        }
        return argument(scope, points);
    }

    /** Takes the error that a script got from the module, which is empty for none. */
    void report(ScriptReply error) {
        if (error.bytes().length > 0 && System.nanoTime() - nextWarning >= 0) {
            nextWarning = System.nanoTime() + BETWEEN_WARNINGS.toNanos();
            LOG.log(Level.WARNING, "Visits are counted, but are missing from RedisTimeSeries: " + error.text());
        }
    }

    private boolean isKeptFor(Scope scope) {
        return on && scope.kind() != Scope.Kind.TAG;
    }

    private @Nullable List<Object> argument(Scope scope, SortedMap<Instant, Long> points) {
        List<String> flat = new ArrayList<>();
        points.forEach((time, count) -> flat.addAll(List.of(Long.toString(time.toEpochMilli()), count.toString())));
        return flat.isEmpty() ? null : List.of(labelsOf(scope), flat);
    }

    private List<String> labelsOf(Scope scope) {
        if (scope.kind() == Scope.Kind.SERVICE) {
            return List.of("shortener", namespace, "scope", "service");
        }
        Code code = Code.ofKey(scope.name());
        String value = UNFIT_FOR_A_LABEL
                .matcher(code.value())
                .replaceAll(unfit -> "%%%02X".formatted((int) unfit.group().charAt(0)));
        String domain = requireNonNullElse(code.domain(), "default");
        return List.of("shortener", namespace, "scope", "link", "code", value, "domain", domain);
    }

    private static SortedMap<Instant, Long> hoursIn(Map<Row, Long> rows) {
        SortedMap<Instant, Long> hours = new TreeMap<>();
        rows.forEach((row, count) -> {
            if (row.dimension() == Dimension.HOUR) {
                hours.put(Instant.ofEpochSecond(60 * Long.parseLong(row.name())), count);
            }
        });
        return hours;
    }
}
