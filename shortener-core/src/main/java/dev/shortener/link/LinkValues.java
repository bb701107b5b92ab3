package dev.shortener.link;

import dev.shortener.internal.routing.RuleMatcher;
import dev.shortener.visit.Visit;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The values of a link's fields, each of the class that its {@link FieldType} names. Immutable.
 *
 * @param byField only the fields that are set: empty text, an empty list and {@code false} are dropped
 */
public record LinkValues(Map<LinkField, Object> byField) {
    /** No field is set. */
    public static final LinkValues NONE = new LinkValues(Map.of());

    /**
     * Copies the values.
     *
     * @throws IllegalArgumentException if one is not of its field's type
     */
    public LinkValues {
        Map<LinkField, Object> set = new EnumMap<>(LinkField.class);
        byField.forEach((field, value) -> {
            field.type().requireInstance(field, value);
            if (!value.equals("") && !value.equals(List.of()) && !value.equals(false)) {
                set.put(field, value instanceof List<?> items ? List.copyOf(items) : value);
            }
        });
        byField = Collections.unmodifiableMap(set);
    }

    /** Whether the field is set, which for a flag means that it is on. */
    public boolean has(LinkField field) {
        return byField.containsKey(field);
    }

    /** The field's value; null if it is not set. */
    public @Nullable Object get(LinkField field) {
        return byField.get(field);
    }

    /** As {@link #get(LinkField)}, for a caller who knows the field's type. */
    public <T> @Nullable T get(LinkField field, Class<T> type) {
        return type.cast(byField.get(field));
    }

    /** The value of {@link LinkField#TAGS}; empty if there are none. */
    @SuppressWarnings("unchecked") // The constructor has checked every item.
    public List<String> tags() {
        return (List<String>) byField.getOrDefault(LinkField.TAGS, List.of());
    }

    /** The value of {@link LinkField#RULES}; empty if there are none. */
    @SuppressWarnings("unchecked") // As above.
    public List<Rule> rules() {
        return (List<Rule>) byField.getOrDefault(LinkField.RULES, List.of());
    }

    /** The value of {@link LinkField#SPLIT}; empty if there is none. */
    @SuppressWarnings("unchecked") // As above.
    public List<Variant> split() {
        return (List<Variant>) byField.getOrDefault(LinkField.SPLIT, List.of());
    }

    /** The rule that would take this visit at this time. With none, the visit goes to the split, or else to the target. */
    public Optional<Rule> ruleFor(Visit visit, Instant at) {
        int index = new RuleMatcher(visit, at.toEpochMilli()).firstMatch(rules());
        return index < 0 ? Optional.empty() : Optional.of(rules().get(index));
    }

    /** With one field changed; null clears it. */
    public LinkValues with(LinkField field, @Nullable Object value) {
        if (Objects.equals(byField.get(field), value)) {
            return this;
        }
        Map<LinkField, Object> changed = new EnumMap<>(LinkField.class);
        changed.putAll(byField);
        changed.compute(field, (same, old) -> value);
        return new LinkValues(changed);
    }

    /** With {@link FieldType#PASSWORD_SET} in place of a password. */
    LinkValues withPasswordHidden() {
        return has(LinkField.PASSWORD) ? with(LinkField.PASSWORD, FieldType.PASSWORD_SET) : this;
    }

    @Override
    public String toString() {
        return withPasswordHidden().byField.toString();
    }
}
