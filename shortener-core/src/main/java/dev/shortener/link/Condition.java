package dev.shortener.link;

import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which visits a {@link Rule} takes. Every part that is given must hold. {@link LinkOptions#rules} checks it.
 *
 * @param traits for each, the names of which the visitor must have one
 * @param query the parameters that the short URL must have, each with its value, or with null where any will do
 * @param after the first moment at which it holds
 * @param before the first at which it no longer does
 */
public record Condition(
        Map<Trait, List<String>> traits,
        Map<String, @Nullable String> query,
        @Nullable Instant after,
        @Nullable Instant before) {
    /** Has no part yet. A rule needs at least one. */
    public static final Condition NONE = new Condition(Map.of(), Map.of(), null, null);

    public Condition {
        Map<Trait, List<String>> copy = new EnumMap<>(Trait.class);
        traits.forEach((trait, names) -> copy.put(trait, List.copyOf(names)));
        traits = Collections.unmodifiableMap(copy);
        query = Collections.unmodifiableMap(new TreeMap<String, @Nullable String>(query));
    }

    public static Condition of(Trait trait, String... names) {
        return NONE.with(trait, List.of(names));
    }

    public Condition with(Trait trait, List<String> names) {
        Map<Trait, List<String>> changed = new HashMap<>(traits);
        changed.put(trait, names);
        return new Condition(changed, query, after, before);
    }

    public Condition withQuery(String name, @Nullable String value) {
        Map<String, @Nullable String> changed = new HashMap<>(query);
        changed.put(name, value);
        return new Condition(traits, changed, after, before);
    }

    public Condition withAfter(@Nullable Instant time) {
        return new Condition(traits, query, time, before);
    }

    public Condition withBefore(@Nullable Instant time) {
        return new Condition(traits, query, after, time);
    }
}
