package dev.shortener.http.web;

import dev.shortener.link.Condition;
import dev.shortener.link.FieldType;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Rules and splits in plain words. */
record RuleWords(Formats formats) {
    /** Such as "System is iOS or Android, and country is Germany". */
    String of(Condition when) {
        List<String> parts = new ArrayList<>();
        when.traits()
                .forEach((trait, names) -> parts.add(TraitNames.label(trait).toLowerCase(Locale.ROOT) + " is "
                        + either(names.stream()
                                .map(name -> TraitNames.shown(trait, name))
                                .toList())));
        when.query().forEach((name, value) -> parts.add("query has " + name + (value == null ? "" : "=" + value)));
        if (when.after() != null) {
            parts.add("from " + formats.time(when.after()));
        }
        if (when.before() != null) {
            parts.add("until " + formats.time(when.before()));
        }
        String all = String.join(", and ", parts);
        return all.isEmpty() ? all : Character.toUpperCase(all.charAt(0)) + all.substring(1);
    }

    /** A line for each rule or variant in a value from a link's history. */
    List<String> lines(FieldType type, String text) {
        return ((List<?>) type.parse(text))
                .stream()
                        .map(item -> item instanceof Rule rule ? line(rule) : line((Variant) item))
                        .toList();
    }

    /** A variant's part of the whole split, such as {@code 33.3%}. */
    static String share(long weight, long sumOfWeights) {
        double percent = 100.0 * weight / sumOfWeights;
        return percent < 0.1
                ? "<0.1%"
                : String.format(Locale.ROOT, "%.1f%%", percent).replace(".0", "");
    }

    private String line(Rule rule) {
        return rule.name() + ": " + of(rule.when()) + " → " + rule.url();
    }

    private static String line(Variant variant) {
        return variant.name() + ": Weight " + Formats.number(variant.weight()) + " → " + variant.url();
    }

    private static String either(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }
}
