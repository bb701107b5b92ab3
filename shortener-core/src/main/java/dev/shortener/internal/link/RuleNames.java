package dev.shortener.internal.link;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.shortener.Problem;
import dev.shortener.internal.journal.Journals;
import dev.shortener.internal.routing.FieldPath;
import dev.shortener.internal.routing.KnownNames;
import dev.shortener.internal.work.Batcher;
import dev.shortener.internal.work.Workers;
import dev.shortener.link.LinkField;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.store.Counts;
import dev.shortener.store.Dimension;
import dev.shortener.store.Row;
import dev.shortener.store.Scope;
import dev.shortener.store.StatsRepository;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Refuses a rule that names a system, device or browser which no visitor has. No list can hold every browser, and an
 * application may classify visitors itself, so a name is also good once the service's statistics have it.
 */
public final class RuleNames {
    private static final Map<Trait, Dimension> OPEN_TRAITS =
            Map.of(Trait.SYSTEM, Dimension.SYSTEM, Trait.DEVICE, Dimension.DEVICE, Trait.BROWSER, Dimension.BROWSER);
    private static final int EXAMPLES = 6;

    private record Unlisted(FieldPath place, Trait trait, String name) {}

    private final Batcher<Scope, Counts> reader;

    public RuleNames(StatsRepository stats, Journals journals, Clock clock, Workers workers) {
        this.reader = workers.batcher(
                "read-names",
                asked -> Collections.nCopies(
                        asked.size(),
                        journals.read(backlog -> stats.read(
                                        List.of(Scope.SERVICE), Set.copyOf(OPEN_TRAITS.values()), clock.instant())
                                .get(0))));
    }

    CompletableFuture<?> requireKnown(List<Rule> rules) {
        List<Unlisted> unlisted = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            FieldPath when = FieldPath.of(LinkField.RULES).item(i).part("when");
            rules.get(i)
                    .when()
                    .traits()
                    .forEach((trait, names) -> names.stream()
                            .filter(name -> OPEN_TRAITS.containsKey(trait) && !KnownNames.has(trait, name))
                            .forEach(name -> unlisted.add(new Unlisted(when.part(trait.plural()), trait, name))));
        }
        return unlisted.isEmpty()
                ? completedFuture(true)
                : reader.submit(Scope.SERVICE).thenAccept(counts -> requireSeen(unlisted, counts));
    }

    private static void requireSeen(List<Unlisted> unlisted, Counts counts) {
        Set<Row> seen = counts.rows().keySet().stream()
                .filter(row -> !row.name().equals(Dimension.OTHER))
                .map(row -> new Row(row.dimension(), lower(row.name())))
                .collect(toSet());
        for (Unlisted each : unlisted) {
            if (!seen.contains(new Row(requireNonNull(OPEN_TRAITS.get(each.trait())), lower(each.name())))) {
                throw each.place()
                        .refusal(
                                Problem.INVALID_REQUEST,
                                "No visitor is known by the name '" + each.name()
                                        + "'. Use a name from the statistics, such as " + examples(each) + ".");
            }
        }
    }

    /** Some known names. Those that contain the given one come first, as {@code Google Chrome} does for {@code Chrome}. */
    private static String examples(Unlisted given) {
        return KnownNames.of(given.trait()).stream()
                .sorted(Comparator.comparing(known -> !lower(known).contains(lower(given.name()))))
                .limit(EXAMPLES)
                .collect(joining(", "));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
