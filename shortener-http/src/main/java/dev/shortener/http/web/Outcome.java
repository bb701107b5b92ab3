package dev.shortener.http.web;

import dev.shortener.link.LinkField;
import dev.shortener.link.LinkValues;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import dev.shortener.stats.Breakdowns;
import dev.shortener.store.Dimension;
import dev.shortener.visit.Visitor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One place that a link sends visitors to: a rule's URL, a variant's or its own target.
 *
 * @param name what its visits are counted under
 * @param who which visitors it takes, in words
 */
record Outcome(String name, String who, String url) {
    /** The link's rules, and then what takes the other visits. */
    static List<Outcome> all(LinkValues values, Formats formats) {
        return Stream.concat(values.rules().stream().map(rule -> of(rule, formats)), withoutRule(values).stream())
                .toList();
    }

    static Outcome of(Rule rule, Formats formats) {
        return new Outcome(Objects.toString(rule.name()), new RuleWords(formats).of(rule.when()), rule.url());
    }

    /** Where the visits go that no rule takes: to the split's variants, or else to the target. */
    static List<Outcome> withoutRule(LinkValues values) {
        String rest = values.rules().isEmpty() ? "everyone" : "everyone else";
        if (values.split().isEmpty()) {
            String target = Objects.toString(values.get(LinkField.TARGET));
            return List.of(new Outcome(Variant.DEFAULT, "The link's target, for " + rest, target));
        }
        long sum = values.split().stream().mapToLong(Variant::weight).sum();
        return values.split().stream()
                .map(each -> new Outcome(
                        Objects.toString(each.name()), RuleWords.share(each.weight(), sum) + " of " + rest, each.url()))
                .toList();
    }

    /** The visits that were counted under names which none of these outcomes has any longer. */
    static Map<String, Long> former(List<Outcome> present, Breakdowns who) {
        Map<String, Long> former = new LinkedHashMap<>(who.variants());
        present.forEach(outcome -> former.remove(outcome.name()));
        former.values().removeIf(visits -> visits == 0);
        return former;
    }

    /** Whether the name stands for visits whose variant the detail of their day does not have. */
    static boolean isUnrecorded(String name) {
        return name.equals(Visitor.UNKNOWN) || name.equals(Dimension.OTHER);
    }

    /** Whether there is, or was, more than one place for a visitor to go. */
    static boolean vary(List<Outcome> present, Breakdowns who) {
        return present.size() > 1 || !former(present, who).keySet().stream().allMatch(Outcome::isUnrecorded);
    }
}
