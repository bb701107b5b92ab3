package dev.shortener.http.web;

import dev.shortener.Shortener;
import dev.shortener.access.ApiKey;
import dev.shortener.access.Caller;
import dev.shortener.http.api.LinkParameter;
import dev.shortener.http.text.EnumNames;
import dev.shortener.link.Link;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The values that the list's filters offer, each with what the page calls it.
 *
 * @param byFilter has no entry for a filter that is typed
 */
record ListChoices(Map<LinkParameter, Map<String, String>> byFilter) {
    static ListChoices of(Shortener shortener, PageRequest page) {
        Map<String, String> states = new LinkedHashMap<>();
        for (Link.State state : Link.State.values()) {
            states.put(EnumNames.of(state), Labels.of(state));
        }
        Map<String, String> domains = new LinkedHashMap<>();
        page.domainChoices(shortener).forEach(domain -> domains.put(domain.name(), domain.name()));
        Map<String, String> creators =
                page.frame().isAdmin() ? names(shortener.keys(page.caller()).list()) : new LinkedHashMap<>();
        Map<LinkParameter, Map<String, String>> byFilter = new EnumMap<>(
                Map.of(LinkParameter.STATE, states, LinkParameter.DOMAIN, domains, LinkParameter.CREATOR, creators));
        // An address can have a value that is not on offer, such as a revoked key's id, and the form must not lose it.
        byFilter.forEach((filter, choices) -> {
            String value = page.query().get(filter.key());
            if (!value.isEmpty()) {
                choices.putIfAbsent(value, value);
            }
        });
        return new ListChoices(byFilter);
    }

    /** Empty where there is nothing to choose. */
    Map<String, String> of(LinkParameter filter) {
        return byFilter.getOrDefault(filter, Map.of());
    }

    /** What the page calls this value of a filter. */
    String words(LinkParameter filter, String value) {
        try {
            return filter == LinkParameter.FROM || filter == LinkParameter.TO
                    ? Formats.date(LocalDate.parse(value))
                    : of(filter).getOrDefault(value, value);
        } catch (DateTimeParseException e) {
            return value;
        }
    }

    /** The keys' names by id, in alphabetical order. Keys that share a name are told apart by their ids. */
    private static Map<String, String> names(List<ApiKey> keys) {
        Map<String, Long> uses = keys.stream().collect(Collectors.groupingBy(ApiKey::name, Collectors.counting()));
        Map<String, String> names = new LinkedHashMap<>();
        keys.stream()
                .sorted(Comparator.comparing(ApiKey::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(key -> names.put(
                        key.id(),
                        uses.getOrDefault(key.name(), 0L) > 1 ? key.name() + " (" + key.id() + ")" : key.name()));
        names.put(Caller.ADMIN.id(), Caller.ADMIN.name() + " (from the settings)");
        return names;
    }
}
