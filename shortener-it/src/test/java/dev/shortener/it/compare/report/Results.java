package dev.shortener.it.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The figures of one run, in the order in which they were first measured. */
public final class Results {
    static final String LEGEND = "A figure is the median of its rounds, and the percentage half their range.";

    private static final String BASELINE = "old ";

    private final List<String> columns;
    private final Map<Metric, Map<String, List<Double>>> values = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    public Results(List<String> columns) {
        this.columns = List.copyOf(columns);
    }

    /** The column for a store under an earlier release, which has no targets to meet. */
    public static String baselineColumn(String store) {
        return BASELINE + store;
    }

    static boolean isBaseline(String column) {
        return column.startsWith(BASELINE);
    }

    /** Adds one round's value. */
    public void add(Metric metric, String column, double value) {
        values.computeIfAbsent(metric, unused -> new HashMap<>())
                .computeIfAbsent(column, unused -> new ArrayList<>())
                .add(value);
    }

    /** Adds a sentence about the conditions, or about what was left out. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    List<String> columns() {
        return columns.stream()
                .filter(column -> values.values().stream().anyMatch(row -> row.containsKey(column)))
                .toList();
    }

    List<String> notes() {
        return notes;
    }

    Map<String, List<Metric>> sections() {
        return values.keySet().stream().collect(groupingBy(Metric::section, LinkedHashMap::new, toList()));
    }

    Optional<Figure> figure(Metric metric, String column) {
        return Optional.ofNullable(values.get(metric).get(column)).map(rounds -> new Figure(metric, column, rounds));
    }
}
