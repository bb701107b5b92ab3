package dev.shortener.http.shlink;

import static dev.shortener.http.request.BodyFields.invalid;
import static java.util.Map.entry;

import dev.shortener.link.Condition;
import dev.shortener.link.Trait;
import dev.shortener.visit.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Translates between our conditions and Shlink's lists of them. Whatever has no exact counterpart is not translated. */
final class ShlinkConditions {
    private static final String DEVICE = "device";
    private static final String BROWSER = "browser";
    private static final String LANGUAGE = "language";
    private static final String COUNTRY = "geolocation-country-code";
    private static final String PARAMETER = "query-param";
    private static final String ANY_VALUE = "any-value-query-param";
    private static final String NO_VALUE = "valueless-query-param";
    private static final String AFTER = "after-date";
    private static final String BEFORE = "before-date";

    /** Shlink tells every kind of device by its operating system. */
    private static final Map<String, List<String>> SYSTEMS = new TreeMap<>(Map.ofEntries(
            entry("android", List.of("Android")),
            entry("ios", List.of("iOS")),
            entry("mobile", List.of("iOS", "Android")),
            entry("windows", List.of("Windows")),
            entry("macos", List.of("macOS")),
            entry("linux", List.of("Linux")),
            entry("chromeos", List.of("ChromeOS")),
            entry("desktop", List.of("Windows", "macOS", "Linux", "ChromeOS"))));

    private static final Map<String, List<String>> BROWSERS = new TreeMap<>(Map.ofEntries(
            entry("chrome", List.of("Google Chrome")),
            entry("firefox", List.of("Firefox")),
            entry("edge", List.of("Microsoft Edge")),
            entry("safari", List.of("Safari")),
            entry("opera", List.of("Opera")),
            entry("android_browser", List.of("Android"))));

    /** One of Shlink's conditions. A rule needs all of its own to hold. */
    record Part(
            String type,
            @Nullable String matchKey,
            @Nullable String matchValue) {}

    private final ShlinkTimes times;

    ShlinkConditions(ShlinkTimes times) {
        this.times = times;
    }

    /** Refuses parts that no condition of ours can hold. */
    Condition read(List<Part> parts) {
        Condition all = Condition.NONE;
        for (Part part : parts.stream().distinct().toList()) {
            Condition more = add(part, all);
            if (size(more) == size(all)) {
                throw invalid("A rule here can have only one condition on the same thing, and this has a second '"
                        + part.type() + "'.");
            }
            all = more;
        }
        return all;
    }

    /** Empty if Shlink cannot express the condition. */
    Optional<List<Part>> write(Condition when) {
        List<Part> parts = new ArrayList<>();
        when.traits().forEach((trait, names) -> partFor(trait, names).ifPresent(parts::add));
        when.query()
                .forEach((name, value) -> parts.add(
                        value == null || value.isEmpty()
                                ? new Part(value == null ? ANY_VALUE : NO_VALUE, name, null)
                                : new Part(PARAMETER, name, value)));
        if (when.after() != null) {
            parts.add(new Part(AFTER, null, times.write(when.after())));
        }
        if (when.before() != null) {
            parts.add(new Part(BEFORE, null, times.write(when.before())));
        }
        return parts.size() == size(when) ? Optional.of(parts) : Optional.empty();
    }

    private Condition add(Part part, Condition to) {
        return switch (part.type()) {
            case DEVICE -> to.with(Trait.SYSTEM, namesFor(part, SYSTEMS));
            case BROWSER -> to.with(Trait.BROWSER, namesFor(part, BROWSERS));
            case LANGUAGE -> to.with(Trait.LANGUAGE, List.of(valueOf(part).replace('_', '-')));
            case COUNTRY -> to.with(Trait.COUNTRY, List.of(valueOf(part)));
            case PARAMETER -> to.withQuery(keyOf(part), Objects.toString(part.matchValue(), ""));
            case ANY_VALUE -> to.withQuery(keyOf(part), null);
            case NO_VALUE -> to.withQuery(keyOf(part), "");
            case AFTER -> to.withAfter(times.read("matchValue", valueOf(part)));
            case BEFORE -> to.withBefore(times.read("matchValue", valueOf(part)));
            case "ip-address", "geolocation-city-name" ->
                throw invalid("The condition '" + part.type()
                        + "' is not supported: a rule here sees a visitor's country, but not the address or the city.");
            default -> throw invalid("A condition has an unknown 'type'.");
        };
    }

    private static Optional<Part> partFor(Trait trait, List<String> names) {
        Optional<String> only =
                Optional.of(names.get(0)).filter(name -> names.size() == 1 && !name.equalsIgnoreCase(Visitor.UNKNOWN));
        return switch (trait) {
            case SYSTEM -> wordFor(names, SYSTEMS).map(word -> new Part(DEVICE, null, word));
            case BROWSER -> wordFor(names, BROWSERS).map(word -> new Part(BROWSER, null, word));
            case LANGUAGE -> only.map(name -> new Part(LANGUAGE, null, name));
            case COUNTRY -> only.map(name -> new Part(COUNTRY, null, name.toUpperCase(Locale.ROOT)));
            case DEVICE, REFERRER -> Optional.empty();
        };
    }

    private static List<String> namesFor(Part part, Map<String, List<String>> table) {
        List<String> names = table.get(valueOf(part));
        if (names == null) {
            throw invalid("A '" + part.type() + "' is one of " + String.join(", ", table.keySet()) + ".");
        }
        return names;
    }

    private static Optional<String> wordFor(List<String> names, Map<String, List<String>> table) {
        return table.entrySet().stream()
                .filter(line -> folded(line.getValue()).equals(folded(names)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Set<String> folded(List<String> names) {
        return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    }

    private static int size(Condition when) {
        return when.traits().size()
                + when.query().size()
                + (when.after() == null ? 0 : 1)
                + (when.before() == null ? 0 : 1);
    }

    private static String keyOf(Part part) {
        return Optional.ofNullable(part.matchKey())
                .orElseThrow(() -> invalid("A '" + part.type() + "' needs a 'matchKey'."));
    }

    private static String valueOf(Part part) {
        return Optional.ofNullable(part.matchValue())
                .filter(value -> !value.isBlank())
                .orElseThrow(() -> invalid("A '" + part.type() + "' needs a 'matchValue'."));
    }
}
