package dev.shortener.internal.routing;

import static java.util.stream.Collectors.joining;

import dev.shortener.link.Condition;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored text of rules and splits. Each rule or variant is a line of {@code key=value} parts with {@code &} between
 * them, and the URL comes last, as it is:
 *
 * <pre>name=apple&amp;systems=iOS,macOS&amp;?from=mail&amp;after=2027-01-01T00:00:00Z&amp;url=https://example.com/a</pre>
 *
 * <p>A key that starts with {@code ?} is a query parameter. Other names and values have {@code % & = ,} percent-encoded.
 * A line that ends before its URL is passed over, so text that the history has cut still reads.
 */
public final class RoutingText {
    private static final String URL = "&url=";
    private static final Pattern SPECIAL = Pattern.compile("[%&=,]");
    private static final Pattern ESCAPE = Pattern.compile("%(25|26|3D|2C)");

    private RoutingText() {}

    public static String ofRules(List<Rule> rules) {
        return rules.stream()
                .map(rule -> line(rule.name(), parts(rule.when()), rule.url()))
                .collect(joining("\n"));
    }

    public static String ofSplit(List<Variant> split) {
        return split.stream()
                .map(variant -> line(variant.name(), "&weight=" + variant.weight(), variant.url()))
                .collect(joining("\n"));
    }

    public static List<Rule> rules(String text) {
        return read(text, (parts, url) -> new Rule(name(parts), condition(parts), url));
    }

    public static List<Variant> split(String text) {
        return read(text, (parts, url) -> new Variant(name(parts), url, Integer.parseInt(parts.get("weight"))));
    }

    private static String line(@Nullable String name, String parts, String url) {
        return (name == null ? "name" : "name=" + escape(name)) + parts + URL + url;
    }

    private static String parts(Condition when) {
        StringBuilder text = new StringBuilder();
        when.traits()
                .forEach((trait, names) -> text.append('&')
                        .append(trait.plural())
                        .append(names.stream().map(RoutingText::escape).collect(joining(",", "=", ""))));
        when.query()
                .forEach((name, value) ->
                        text.append("&?").append(escape(name)).append(value == null ? "" : "=" + escape(value)));
        if (when.after() != null) {
            text.append("&after=").append(when.after());
        }
        if (when.before() != null) {
            text.append("&before=").append(when.before());
        }
        return text.toString();
    }

    private static <T> List<T> read(String text, BiFunction<Map<String, @Nullable String>, String, T> reader) {
        List<T> items = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            int end = line.indexOf(URL);
            if (end >= 0) {
                Map<String, @Nullable String> parts = new HashMap<>();
                for (String part : line.substring(0, end).split("&", -1)) {
                    String[] sides = part.split("=", 2);
                    parts.put(sides[0], sides.length == 1 ? null : sides[1]);
                }
                items.add(reader.apply(parts, line.substring(end + URL.length())));
            }
        }
        return List.copyOf(items);
    }

    private static @Nullable String name(Map<String, @Nullable String> parts) {
        String name = parts.get("name");
        return name == null ? null : unescape(name);
    }

    private static Condition condition(Map<String, @Nullable String> parts) {
        Map<Trait, List<String>> traits = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            String names = parts.get(trait.plural());
            if (names != null) {
                traits.put(
                        trait,
                        Stream.of(names.split(",", -1))
                                .map(RoutingText::unescape)
                                .toList());
            }
        }
        Map<String, @Nullable String> query = new HashMap<>();
        parts.forEach((key, value) -> {
            if (key.startsWith("?")) {
                query.put(unescape(key.substring(1)), value == null ? null : unescape(value));
            }
        });
        return new Condition(traits, query, time(parts.get("after")), time(parts.get("before")));
    }

    private static @Nullable Instant time(@Nullable String text) {
        return text == null ? null : Instant.parse(text);
    }

    private static String escape(String text) {
        return SPECIAL.matcher(text)
                .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
    }

    private static String unescape(String text) {
        return text.indexOf('%') < 0
                ? text
                : ESCAPE.matcher(text).replaceAll(found -> Character.toString(Integer.parseInt(found.group(1), 16)));
    }
}
