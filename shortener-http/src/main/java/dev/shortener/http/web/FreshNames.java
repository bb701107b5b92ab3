package dev.shortener.http.web;

import static java.util.Objects.requireNonNull;

import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps a row that was left without a name from getting that of a removed one, and with it that one's visits. */
final class FreshNames {
    private final Form form;
    private final Set<String> counted;
    private final Set<String> taken;

    private FreshNames(Form form, Set<String> counted, LinkValues values) {
        this.form = form;
        this.counted = counted;
        this.taken = new HashSet<>(counted);
        values.rules().forEach(rule -> taken.add(requireNonNull(rule.name())));
        values.split().forEach(variant -> taken.add(requireNonNull(variant.name())));
    }

    /** @param values the form's rules and split, as the core has named them */
    static LinkValues of(LinkValues values, Form form, Set<String> counted) {
        FreshNames names = new FreshNames(form, counted, values);
        List<Rule> rules = new ArrayList<>();
        for (Rule rule : values.rules()) {
            rules.add(new Rule(names.of(FormRows.RULES, rules.size(), rule.name()), rule.when(), rule.url()));
        }
        List<Variant> split = new ArrayList<>();
        for (Variant each : values.split()) {
            split.add(new Variant(names.of(FormRows.SPLIT, split.size(), each.name()), each.url(), each.weight()));
        }
        return values.with(LinkField.RULES, rules).with(LinkField.SPLIT, split);
    }

    private @Nullable String of(FormRows rows, int row, @Nullable String name) {
        if (!form.get(rows.input(row, FormRows.NAME)).isBlank() || !counted.contains(name)) {
            return name;
        }
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> name + " (" + number + ")")
                .filter(taken::add)
                .findFirst()
                .orElseThrow();
    }
}
