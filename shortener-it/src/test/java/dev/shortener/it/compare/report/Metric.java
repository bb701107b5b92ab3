package dev.shortener.it.compare.report;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * One row of the results.
 *
 * @param exceptions the columns that have a target of their own
 */
public record Metric(
        String section, String name, int decimals, boolean charted, Target target, Map<String, Target> exceptions) {
    public static Metric of(String section, String name, int decimals) {
        return new Metric(section, name, decimals, false, Target.NONE, Map.of());
    }

    public Metric withChart() {
        return new Metric(section, name, decimals, true, target, exceptions);
    }

    public Metric withTarget(Target usual) {
        return new Metric(section, name, decimals, charted, usual, exceptions);
    }

    public Metric withException(String column, Target own) {
        Map<String, Target> more = new TreeMap<>(exceptions);
        more.put(column, own);
        return new Metric(section, name, decimals, charted, target, more);
    }

    Target targetOf(String column) {
        return Results.isBaseline(column) ? Target.NONE : exceptions.getOrDefault(column, target);
    }

    String describeTargets() {
        StringBuilder text = new StringBuilder(target.toString());
        if (!target.equals(Target.NONE) && exceptions.containsValue(Target.NONE)) {
            text.append(" on Redis");
        }
        exceptions.forEach((column, own) -> text.append(own.equals(Target.NONE) ? "" : "; " + column + " " + own));
        return text.toString();
    }

    String format(double value) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
