package dev.shortener.internal.routing;

import static java.util.Objects.requireNonNull;

import dev.shortener.internal.Text;
import dev.shortener.link.LinkField;
import dev.shortener.link.Rule;
import dev.shortener.link.Variant;
import dev.shortener.store.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The limits on rules and splits that hold whatever the settings are. A refusal starts with the place of the fault, such
 * as {@code rules[2].when.countries:}.
 */
public final class RoutingLimits {
    private static final int MIN_VARIANTS = 2;
    private static final int MAX_WEIGHT = 1_000_000;
    private static final int MAX_NAME_BYTES = 100;
    private static final int MAX_BYTES = 64 * 1024;

    private RoutingLimits() {}

    /** The rules as they are to be stored, each with a name. */
    public static List<Rule> rules(List<Rule> rules) {
        FieldPath all = FieldPath.of(LinkField.RULES);
        all.require(rules.size() <= Rule.MAX_PER_LINK, "A link has at most " + Rule.MAX_PER_LINK + " rules.");
        List<String> names = names(
                all,
                "rule-",
                rules.stream().map(rule -> Objects.toString(rule.name(), "")).toList());
        return IntStream.range(0, rules.size())
                .mapToObj(i -> new Rule(
                        names.get(i),
                        ConditionLimits.check(
                                all.item(i).part("when"), rules.get(i).when()),
                        rules.get(i).url()))
                .toList();
    }

    /** The split as it is to be stored, each variant with a name. */
    public static List<Variant> split(List<Variant> split) {
        FieldPath all = FieldPath.of(LinkField.SPLIT);
        all.require(
                split.isEmpty() || (split.size() >= MIN_VARIANTS && split.size() <= Variant.MAX_PER_SPLIT),
                "A split has " + MIN_VARIANTS + " to " + Variant.MAX_PER_SPLIT + " variants.");
        List<String> names = names(
                all,
                "split-",
                split.stream().map(each -> Objects.toString(each.name(), "")).toList());
        List<Variant> checked = new ArrayList<>();
        for (int i = 0; i < split.size(); i++) {
            int weight = split.get(i).weight();
            all.item(i).part("weight").require(weight >= 1 && weight <= MAX_WEIGHT, "A weight is from 1 to 1,000,000.");
            checked.add(new Variant(names.get(i), split.get(i).url(), weight));
        }
        return checked;
    }

    /** Refuses rules and a split that are too long together, or that share a name. */
    public static void requireTogether(List<Rule> rules, List<Variant> split) {
        FieldPath.of(rules.isEmpty() ? LinkField.SPLIT : LinkField.RULES)
                .require(
                        Text.fitsBytes(RoutingText.ofRules(rules) + RoutingText.ofSplit(split), MAX_BYTES),
                        "The rules and the split have at most 64 KiB together.");
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        rules.forEach(rule -> taken.add(requireNonNull(rule.name())));
        for (int i = 0; i < split.size(); i++) {
            claim(
                    FieldPath.of(LinkField.SPLIT).item(i),
                    requireNonNull(split.get(i).name()),
                    taken);
        }
    }

    /** The names that are given, and for each empty one the prefix and a number that is free. */
    private static List<String> names(FieldPath all, String prefix, List<String> given) {
        List<String> names = new ArrayList<>(given.stream().map(String::strip).toList());
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).isEmpty()) {
                claim(all.item(i), names.get(i), taken);
            }
        }
        for (int i = 0; i < names.size(); i++) {
            for (int number = i + 1; names.get(i).isEmpty(); number++) {
                names.set(i, taken.add(prefix + number) ? prefix + number : "");
            }
        }
        return names;
    }

    private static void claim(FieldPath item, String name, Set<String> taken) {
        FieldPath place = item.part("name");
        place.require(
                Text.fitsBytes(name, MAX_NAME_BYTES) && Text.isPlain(name),
                "A name has at most " + MAX_NAME_BYTES + " bytes and no control characters.");
        place.require(
                !name.equalsIgnoreCase(Variant.DEFAULT) && !name.equals(Dimension.OTHER),
                "The statistics use the name '" + name + "' themselves. Choose another.");
        place.require(taken.add(name), "The name '" + name + "' is used twice, so its visits could not be told apart.");
    }
}
