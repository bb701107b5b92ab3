package dev.shortener.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.shortener.Experimental;
import dev.shortener.link.Condition;
import dev.shortener.link.LinkField;
import dev.shortener.link.LinkOptions;
import dev.shortener.link.Rule;
import dev.shortener.link.Trait;
import dev.shortener.link.Variant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A link's rules and split as JSON, in the one shape that the HTTP API and the files share:
 *
 * <pre>
 * [{"name": "apple", "when": {"systems": ["iOS"], "query": {"from": null}}, "url": "https://example.com/a"}]
 * [{"name": "old", "url": "https://example.com/a", "weight": 70}, {"url": "https://example.com/b", "weight": 30}]</pre>
 *
 * <p>Reading is strict. An unknown field or a value of the wrong type is a {@link dev.shortener.ShortenerException} that
 * starts with its place, such as {@code rules[2].when.countries:}. {@link LinkOptions} checks the values themselves.
 */
@Experimental
public final class RoutingJson {
    private static final List<String> RULE = List.of("name", "when", "url");
    private static final List<String> VARIANT = List.of("name", "url", "weight");
    private static final List<String> CONDITION = Stream.concat(
                    Stream.of(Trait.values()).map(Trait::plural), Stream.of("query", "after", "before"))
            .toList();

    private RoutingJson() {}

    public static List<Rule> readRules(JsonNode json) {
        return new JsonPlace(LinkField.RULES, "rules", json)
                .items("a list of rules").stream().map(RoutingJson::rule).toList();
    }

    public static List<Variant> readSplit(JsonNode json) {
        return new JsonPlace(LinkField.SPLIT, "split", json)
                .items("a list of variants").stream().map(RoutingJson::variant).toList();
    }

    /** A condition is written with only the parts that it has. */
    public static JsonNode writeRules(List<Rule> rules) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Rule rule : rules) {
            ObjectNode item = json.addObject().put("name", rule.name());
            write(rule.when(), item.putObject("when"));
            item.put("url", rule.url());
        }
        return json;
    }

    public static JsonNode writeSplit(List<Variant> split) {
        ArrayNode json = JsonNodeFactory.instance.arrayNode();
        for (Variant variant : split) {
            json.addObject()
                    .put("name", variant.name())
                    .put("url", variant.url())
                    .put("weight", variant.weight());
        }
        return json;
    }

    private static Rule rule(JsonPlace rule) {
        rule.requireOnly(RULE);
        return new Rule(
                rule.part("name").textOrNull(),
                condition(rule.part("when")),
                rule.part("url").text());
    }

    private static Variant variant(JsonPlace variant) {
        variant.requireOnly(VARIANT);
        return new Variant(
                variant.part("name").textOrNull(),
                variant.part("url").text(),
                variant.part("weight").wholeNumber());
    }

    private static Condition condition(JsonPlace when) {
        when.requireOnly(CONDITION);
        Condition condition = new Condition(
                Condition.NONE.traits(),
                when.part("query").textsByName(),
                when.part("after").timeOrNull(),
                when.part("before").timeOrNull());
        for (Trait trait : Trait.values()) {
            JsonPlace names = when.part(trait.plural());
            if (names.isGiven()) {
                condition = condition.with(
                        trait,
                        names.items("a list of strings").stream()
                                .map(JsonPlace::text)
                                .toList());
            }
        }
        return condition;
    }

    private static void write(Condition when, ObjectNode json) {
        when.traits().forEach((trait, names) -> names.forEach(json.putArray(trait.plural())::add));
        if (!when.query().isEmpty()) {
            when.query().forEach(json.putObject("query")::put);
        }
        if (when.after() != null) {
            json.put("after", when.after().toString());
        }
        if (when.before() != null) {
            json.put("before", when.before().toString());
        }
    }
}
