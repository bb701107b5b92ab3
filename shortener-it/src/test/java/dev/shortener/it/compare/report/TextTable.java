package dev.shortener.it.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The results for a terminal. It is plain ASCII, so that it can be pasted anywhere. */
public final class TextTable {
    private static final String ROW = "%-44s%s  %s";
    private static final String CELL = "%14s %-5s";

    private TextTable() {}

    public static String of(Results results) {
        List<String> lines = new ArrayList<>();
        lines.add(row(results, "", column -> CELL.formatted(column, ""), "target"));
        results.sections().forEach((section, metrics) -> {
            lines.add(section);
            for (Metric metric : metrics) {
                Function<String, String> cell = column ->
                        results.figure(metric, column).map(TextTable::cell).orElse(CELL.formatted("", ""));
                lines.add(row(results, "  " + metric.name(), cell, metric.describeTargets()));
            }
        });
        lines.add("");
        lines.add(Results.LEGEND + " A ! marks a missed target.");
        lines.addAll(results.notes());
        return String.join(System.lineSeparator(), lines);
    }

    private static String row(Results results, String name, Function<String, String> cell, String target) {
        return ROW.formatted(name, results.columns().stream().map(cell).collect(joining()), target)
                .stripTrailing();
    }

    private static String cell(Figure figure) {
        return CELL.formatted((figure.missesTarget() ? "! " : "") + figure.value(), figure.spread());
    }
}
