package dev.shortener.internal.visit;

import dev.shortener.code.Code;
import dev.shortener.internal.routing.RuleMatcher;
import dev.shortener.internal.routing.WeightedSplit;
import dev.shortener.link.LinkValues;
import dev.shortener.link.RedirectKind;
import dev.shortener.link.Rule;
import dev.shortener.link.Target;
import dev.shortener.visit.Visit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among the rules and the split of one version of a link. Immutable. */
final class DestinationChooser {
    private static final int BYTES_PER_DESTINATION = 500;
    private static final int BYTES_PER_NAME = 56;
    private static final int BYTES_PER_CHARACTER = 3;

    private final List<Rule> rules;
    private final WeightedSplit split;

    /** A destination for each rule, and then one for each variant of the split. */
    private final List<Destination> destinations = new ArrayList<>();

    DestinationChooser(Code code, LinkValues values, RedirectKind kind) {
        this.rules = values.rules();
        this.split = new WeightedSplit(code, values.split());
        rules.forEach(rule -> destinations.add(Destination.of(code, new Target(rule.url()), kind, rule.name())));
        values.split()
                .forEach(each -> destinations.add(Destination.of(code, new Target(each.url()), kind, each.name())));
    }

    /** Null where the visit goes to the link's own target. */
    @Nullable
    Destination choose(Visit visit, long millis) {
        int rule = new RuleMatcher(visit, millis).firstMatch(rules);
        if (rule >= 0) {
            return destinations.get(rule);
        }
        return destinations.size() == rules.size() ? null : destinations.get(rules.size() + split.indexFor(visit));
    }

    /** About how much heap it takes. */
    int bytes() {
        int bytes = 0;
        for (Destination each : destinations) {
            bytes += BYTES_PER_DESTINATION
                    + BYTES_PER_CHARACTER * each.redirect().location().length();
        }
        for (Rule rule : rules) {
            for (List<String> names : rule.when().traits().values()) {
                bytes += names.stream()
                        .mapToInt(name -> BYTES_PER_NAME + name.length())
                        .sum();
            }
            bytes += rule.when().query().size() * 3 * BYTES_PER_NAME
                    + rule.when().query().toString().length();
        }
        return bytes;
    }
}
