package dev.shortener.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.stats.Combination;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * The {@code days} of a backup's detail. Each day is a list of rows, and a row is its count, its domain and, unless it
 * counts bots, the browser, system, device, referrer, country and variant.
 */
final class DetailJson {

    private static final int OF_BOTS = 2;
    private static final int OF_PEOPLE = 8;

    private static final Comparator<Combination> BY_NAMES = Comparator.comparing(Combination::domain)
            .thenComparing(Combination::bot)
            .thenComparing(Combination::browser)
            .thenComparing(Combination::system)
            .thenComparing(Combination::device)
            .thenComparing(Combination::referrer)
            .thenComparing(Combination::country)
            .thenComparing(Combination::variant);

    private DetailJson() {}

    static void write(Map<LocalDate, Map<Combination, Long>> days, ObjectNode json) {
        days.forEach((day, visits) -> {
            ArrayNode rows = json.putArray(day.toString());
            visits.entrySet().stream()
                    .sorted(Map.Entry.comparingByKey(BY_NAMES))
                    .forEachOrdered(visit -> rows.add(row(visit.getKey(), visit.getValue())));
        });
    }

    static SortedMap<LocalDate, Map<Combination, Long>> read(JsonNode json) {
        BackupLine.require(json.isObject(), "days");
        SortedMap<LocalDate, Map<Combination, Long>> days = new TreeMap<>();
        for (Map.Entry<String, JsonNode> day : json.properties()) {
            BackupLine.require(day.getValue().isArray(), "days");
            Map<Combination, Long> visits = new LinkedHashMap<>();
            day.getValue().forEach(row -> visits.put(combination(row), BackupLine.number(row.path(0), "days")));
            days.put(date(day.getKey()), visits);
        }
        return days;
    }

    private static ArrayNode row(Combination who, long count) {
        ArrayNode row = JsonNodeFactory.instance.arrayNode().add(count).add(who.domain());
        return who.bot()
                ? row
                : row.add(who.browser())
                        .add(who.system())
                        .add(who.device())
                        .add(who.referrer())
                        .add(who.country())
                        .add(who.variant());
    }

    private static Combination combination(JsonNode row) {
        BackupLine.require(row.isArray() && (row.size() == OF_BOTS || row.size() == OF_PEOPLE), "days");
        IntFunction<String> name = index -> BackupLine.text(row.path(index), "days");
        return row.size() == OF_BOTS
                ? Combination.BOT.onDomain(name.apply(1))
                : new Combination(
                        name.apply(2),
                        name.apply(3),
                        name.apply(4),
                        name.apply(5),
                        name.apply(6),
                        name.apply(7),
                        name.apply(1),
                        false);
    }

    private static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeException e) {
            throw BackupLine.damaged("days");
        }
    }
}
