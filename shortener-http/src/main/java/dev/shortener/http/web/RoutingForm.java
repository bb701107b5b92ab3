package dev.shortener.http.web;

import static dev.shortener.http.web.FormRows.NAME;
import static dev.shortener.http.web.FormRows.RULES;
import static dev.shortener.http.web.FormRows.SPLIT;
import static dev.shortener.http.web.FormRows.STORED_NAME;
import static dev.shortener.http.web.FormRows.URL;
import static dev.shortener.http.web.FormRows.WEIGHT;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Translates between a link's rules and split, and the rows of the rule editor. */
final class RoutingForm {
    private final Form form;
    private final Formats formats;

    RoutingForm(Form form, Formats formats) {
        this.form = form;
        this.formats = formats;
    }

    static Form of(LinkValues values, Formats formats) {
        Form form = Form.blank();
        RULES.write(
                form, values.rules().stream().map(rule -> row(rule, formats)).toList());
        SPLIT.write(form, values.split().stream().map(RoutingForm::row).toList());
        return form;
    }

    /** Whether the form's rows are not those of these values. */
    boolean differsFrom(LinkValues values) {
        Form stored = of(values, formats);
        return Stream.of(RULES, SPLIT).anyMatch(rows -> !rows.read(form).equals(rows.read(stored)));
    }

    /**
     * The rules and the split that the form asks for. If an input is wrong, this records the error in the form and throws.
     *
     * @param stored the link's present values
     * @param counted the names under which it has visits
     */
    LinkValues read(LinkValues stored, Set<String> counted) {
        List<Rule> rules = IntStream.range(0, RULES.count(form))
                .mapToObj(row -> rule(row, stored.rules()))
                .toList();
        List<Variant> split = IntStream.range(0, SPLIT.count(form))
                .mapToObj(row -> new Variant(form.get(SPLIT.input(row, NAME)), url(SPLIT, row), weight(row)))
                .toList();
        form.requireValid();
        LinkValues named = placingRefusals(
                () -> LinkOptions.none().rules(rules).split(split).valuesAt(Instant.EPOCH));
        return FreshNames.of(named, form, counted);
    }

    /** Runs a call to the core. If it is refused, the reason is recorded at the input that it names, and thrown again. */
    <T> T placingRefusals(Supplier<T> call) {
        try {
            return call.get();
        } catch (ShortenerException e) {
            PlacedRefusal placed = PlacedRefusal.of(e);
            if (!placed.place().isEmpty()) {
                boolean hasInput =
                        form.mentions(placed.place()) || placed.place().endsWith("].when");
                form.reject(hasInput ? placed.place() : Form.WHOLE, placed.reason());
            }
            throw e;
        }
    }

    /** Each variant's share as its weight was typed; empty text while any weight is not a positive number. */
    static List<String> shares(Form form) {
        List<String> weights = SPLIT.read(form).stream()
                .map(row -> row.getOrDefault(WEIGHT, ""))
                .toList();
        if (!weights.stream().allMatch(weight -> weight.matches("[1-9]\\d{0,8}"))) {
            return Collections.nCopies(weights.size(), "");
        }
        long sum = weights.stream().mapToLong(Long::parseLong).sum();
        return weights.stream()
                .map(weight -> RuleWords.share(Long.parseLong(weight), sum))
                .toList();
    }

    private Rule rule(int row, List<Rule> stored) {
        Condition before = stored.stream()
                .filter(rule -> form.get(RULES.input(row, STORED_NAME)).equals(rule.name()))
                .map(Rule::when)
                .findAny()
                .orElse(Condition.NONE);
        Condition when = Condition.NONE;
        for (ConditionField field : ConditionField.ALL) {
            String input = RULES.input(row, field.part());
            if (form.mentions(input)) {
                Condition soFar = when;
                when = form.check(
                                input, () -> with(soFar, field, form.get(input).strip(), before))
                        .orElse(soFar);
            }
        }
        return new Rule(form.get(RULES.input(row, NAME)), when, url(RULES, row));
    }

    private Condition with(Condition when, ConditionField field, String text, Condition before) {
        if (!text.isEmpty() && text.equals(field.write(before, formats))) {
            // An input rounds a time and respells a name, so one that was left alone is taken from the stored rule.
            return field.copy(when, before);
        }
        Condition more = text.isEmpty() ? when : field.read(when, text, formats.zone());
        if (field.write(more, formats).isEmpty()) {
            // Passing over it would give the rule more visitors than was meant.
            throw new ShortenerException(Problem.INVALID_REQUEST, "Fill this in, or remove the condition.");
        }
        return more;
    }

    private String url(FormRows rows, int row) {
        String input = rows.input(row, URL);
        if (form.get(input).isBlank()) {
            form.reject(input, "Say where these visitors go.");
        }
        return form.check(input, () -> DoubledUrl.requireSingle(form.get(input)).strip())
                .orElse("");
    }

    private int weight(int row) {
        String input = SPLIT.input(row, WEIGHT);
        try {
            return Integer.parseInt(form.get(input).strip());
        } catch (NumberFormatException e) {
            form.reject(input, "Write a whole number, such as 50.");
            return 0;
        }
    }

    private static Map<String, String> row(Rule rule, Formats formats) {
        String name = Objects.toString(rule.name(), "");
        Map<String, String> row = new HashMap<>(Map.of(NAME, name, STORED_NAME, name, URL, rule.url()));
        ConditionField.ALL.forEach(field -> row.put(field.part(), field.write(rule.when(), formats)));
        row.values().removeIf(String::isEmpty);
        return row;
    }

    private static Map<String, String> row(Variant variant) {
        return Map.of(
                NAME, Objects.toString(variant.name(), ""),
                URL, variant.url(),
                WEIGHT, Integer.toString(variant.weight()));
    }
}
